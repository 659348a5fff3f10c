import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { ID, outcomes, read } from './read';

const HEAD = 'filename,sku,title\n';
const A = 'a.jpg,007,"Café, 12"" mug"\n';
const B = 'b.jpg,008,"Two\nlines"\n';
const CLEAN = HEAD + A + B;
const EDITS = [
  { product_sku: '007', title: 'Café, 12" mug' },
  { product_sku: '008', title: 'Two\nlines' },
];
const separated = (by: string) => CLEAN.replace(/,(?! )/g, by);
const latin = (text: string) => Buffer.from(text, 'latin1');

test.each<[string, string | Buffer]>([
  ['semicolons', separated(';')],
  ['tabs', separated('\t')],
  ['padded cells', separated(' , ')],
  ['a sep= line', `sep=^\r\n${separated('^')}`],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${separated('\t')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['separate accents', CLEAN.normalize('NFD')],
  ['gzip', gzipSync(CLEAN)],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['title rows', `Spring; final\nTitle,Shoot 4\n\n${CLEAN}`],
  ['group names', `Image,Description,\n${CLEAN}`],
  ['blank rows', `\n${HEAD},,\n${A}  \n${B},,\n,,\n`],
  ['blank columns', separated(',,')],
  ['a separator after each row', `${HEAD}${A.trim()},\n${B.trim()},\n`],
  ['a repeated header', HEAD + A + HEAD.toUpperCase() + B],
  ['footers', `${CLEAN}Total,2,\nExported on 3 May\n`],
  ['other spellings', `File Name*,Variant SKU, TITLE \n${A}${B}`],
  ['text formulas', CLEAN.replace('007', '="007"').replace('008', '"=""008"""')],
])('a sheet with %s reads as a clean one does', async (_name, sheet) => {
  expect(await outcomes(sheet)).toEqual(EDITS);
});

test('rows have the numbers that a spreadsheet shows', async () => {
  const { rows, notes } = await read(`sep=,\nSpring\n\n${HEAD}${B}\n,,\n${A}`);
  expect(rows.map(({ row }) => row)).toEqual([4, 7]);
  expect(notes).toEqual(['The headers are in row 3. Passed over row 1.']);
});

test.each<[string, string | Buffer, RegExp]>([
  ['nothing', '\n,,\n', /is empty/],
  ['headers alone', HEAD, /no rows below/],
  ['a cut-off workbook', latin('PK\x03\x04\x14\0'), /workbook is damaged/],
  ['JSON', '[{"filename":"a.jpg"}]', /JSON, not a CSV/],
  ['other bytes', Buffer.from([1, 0, 0, 0, 0, 0, 200]), /not text/],
  ['a cut-off gzip', gzipSync(CLEAN).subarray(0, 30), /cut off/],
  ['no key', 'Name;SKU\na.jpg;1', /No column names the images.*"Name" and "SKU"/],
  ['no field', 'filename,price\na.jpg,1', /can be changed.*"filename" and "price"/],
  ["a shop's ids alone", 'ID,sku\n17,1', /"17", which are not the ids/],
  ['rival columns', 'file,tags,Keywords\na.jpg,x,y', /"tags" \(B\) and "Keywords" \(C\)/],
  ['a second table', `${CLEAN}filename,title,sku\nc.jpg,x,1`, /Row 4 starts a second table/],
  ['an open quote', `${HEAD}\nc.jpg,1,"Big\nd.jpg,2,x`, /Row 3 opens a quote/],
  ['a stray quote', `${HEAD}${A}c.jpg,1,"Big" mug`, /Row 3 has a stray quote/],
  ['quotes that pair by chance', `${HEAD}c.jpg,1,"Big\n${A}`, /Row 2 /],
  ['a quote closed by inches', `${HEAD}c,1,"Big\nd,2,12"`, /Row 2 opens a quote/],
  ['Windows text', latin(CLEAN), /^Line 2 is not valid utf-8.*give the encoding/],
  ['two encodings', Buffer.concat([Buffer.from(CLEAN), latin(A)]), /^Line 5 is not valid utf-8/],
  ['a false mark', latin(`\xef\xbb\xbf${CLEAN}`), /though the sheet is marked so/],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), /without its byte-order mark/],
  ['UTF-32', latin('\xff\xfe\0\0a\0\0\0'), /is UTF-32/],
])('a file with %s is refused', async (_name, sheet, message) => {
  await expect(read(sheet)).rejects.toMatchObject({
    code: 'UNREADABLE_SHEET',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['windows-1250', 'r\xeaka', 'ręka'],
  ['windows-1252', '\x93Caf\xe9\x94 \x805', '“Café” €5'],
  ['macintosh', 'Caf\x8e', 'Café'],
  ['shift_jis', '\x93\x8c\x8b\x9e', '東京'],
])('a sheet in %s is read only with its encoding', async (encoding, bytes, title) => {
  const sheet = latin(`${HEAD}a.jpg,1,${bytes}`);
  await expect(read(sheet)).rejects.toMatchObject({
    particulars: { details: [{ field: 'encoding' }] },
  });
  expect(await outcomes(sheet, { encoding })).toMatchObject([{ title }]);
});

test('a byte-order mark outranks the encoding, which must be a known one', async () => {
  expect(await outcomes(`\ufeff${CLEAN}`, { encoding: 'windows-1250' })).toEqual(EDITS);
  await expect(read(CLEAN, { encoding: 'mine' })).rejects.toThrow('"mine" is not known');
});

test('a row with a .jfif in it is neither a header nor a footer', async () => {
  expect(await outcomes('file,title,alt\na.JFIF,Photo,Title')).toEqual([
    { title: 'Photo', alt_text: 'Title' },
  ]);
});

test('a row names its image by the surest column that it fills', async () => {
  const sheet = `filename,path,id,sku\na.jpg,x/a.jpg,${ID},1\nb.jpg,x\\b.jpg,,2\nc.jpg,,,3`;
  expect((await read(sheet)).rows.map(({ key }) => key)).toEqual([
    { by: 'id', value: ID },
    { by: 'path', value: 'x/b.jpg' },
    { by: 'filename', value: 'c.jpg' },
  ]);
  const { rows } = await read(sheet, { match_by: 'filename' });
  expect(rows.map(({ key }) => key?.value)).toEqual(['a.jpg', 'b.jpg', 'c.jpg']);
});

test("a shop's own ID column and unknown columns are ignored, with notes", async () => {
  const { columns, rows, notes } = await read('ID,File Name,SKU,Price\n17,a.jpg,1,9');
  expect(columns.map(({ field }) => field)).toEqual([null, 'filename', 'product_sku', null]);
  expect(rows[0]?.key).toEqual({ by: 'filename', value: 'a.jpg' });
  expect(notes).toEqual([
    expect.stringMatching(/"ID" holds values such as "17"/),
    expect.stringMatching(/Ignored.*"Price"/),
  ]);
});

test('a row with too many cells or too few is an error', async () => {
  const sheet = 'filename,title,sku\na.jpg,Red, large,1\nb.jpg,Red, large,\nc.jpg,007\nd.jpg,Mug,';
  expect(await outcomes(sheet)).toEqual([
    expect.stringMatching(/more cells than there are headers/),
    expect.stringMatching(/more cells than there are headers/),
    expect.stringMatching(/ends before "sku", so its values may have slipped/),
    { title: 'Mug' },
  ]);
});

test("an export's revision counts however the row names its image", async () => {
  const { rows } = await read(`id,path,title,revision\n${ID},x/a.jpg,Mug,3`, { match_by: 'path' });
  expect(rows).toMatchObject([{ key: { by: 'path' }, revision: 3 }]);
});

test('rows for one image are all errors unless they agree', async () => {
  const conflict = expect.stringMatching(/rows 2 and 4 with different values/);
  expect(await outcomes('file,sku\na.jpg,1\nb.jpg,2\nA.JPG,3\nb.jpg,2')).toEqual([
    conflict,
    { product_sku: '2' },
    conflict,
  ]);
});
