import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { settleRow } from '#core/features/sheets/settle-row';
import { writeWorkbook } from '#core/features/sheets/workbook/write-workbook';
import { outcomes, read } from './read';

const FORMATS = ['General', '00000', '0.00', '#,##0', 'd/m/yy', '0%'];
const zip = (files: Record<string, string>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([k, v]) => [k, strToU8(v)]))));
const relation = (id: string, kind: string, to: string) =>
  `<Relationship Id="${id}" Type="a/${kind}" Target="${to}"/>`;
const number = (value: number | string, format = 'General') =>
  `<c s="${FORMATS.indexOf(format)}"><v>${value}</v></c>`;
const cell = (value: string) =>
  value.startsWith('<c') ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const rows = (...all: string[][]) =>
  `<sheetData>${all.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('')}</sheetData>`;

function workbook(sheets: Record<string, string>, settings = '') {
  const names = Object.keys(sheets);
  return zip({
    '_rels/.rels': `<R>${relation('a', 'officeDocument', '/xl/book.xml')}</R>`,
    'xl/_rels/book.xml.rels': `<R>${relation('s', 'styles', 's.xml')}${relation('t', 'sharedStrings', 't.xml')}${names.map((name) => relation(name, 'worksheet', `${name}.xml`)).join('')}</R>`,
    'xl/book.xml': `<x:workbook>${settings}${names.map((name) => `<x:sheet name="${name}" r:id="${name}" ${name === 'Old' ? 'state="hidden"' : ''}/>`).join('')}</x:workbook>`,
    'xl/s.xml': `<s><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></s>`,
    'xl/t.xml':
      '<sst><si><r><t>Red </t></r><r><t>&#128512;</t></r><rPh><t>aka</t></rPh></si></sst>',
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, `<w>${sheets[name]}</w>`])),
  });
}

const one = (field: string, value: string, settings?: string) =>
  workbook({ A: rows(['filename', field], ['a.jpg', value]) }, settings);

test.each<[string, string, unknown, string?]>([
  ['product_sku', '00123', '00123'],
  ['product_sku', '02-Mar', '02-Mar'],
  ['product_sku', "'A1", "'A1"],
  ['product_sku', number(123, '00000'), '00123'],
  ['product_sku', number('4.006381333931E+12'), '4006381333931'],
  ['product_sku', number(12345, '0.00'), '12345'],
  ['product_variant', number('1.1000000000000001', '0.00'), '1.10'],
  ['product_variant', number(1.125, '0.00'), '1.125'],
  ['title', number(0.07, '0%'), '7%'],
  ['position', number(1200, '#,##0'), 1200],
  ['title', '=1+1', '=1+1'],
  ['title', '<c t="s"><v>0</v></c>', 'Red 😀'],
  ['title', '<c t="str"><f>B1</f><v>a_x005F_x0041_</v></c>', 'a_x0041_'],
  ['license_expires', number(46419, 'd/m/yy'), '2027-02-01'],
  ['license_expires', number(44957, 'd/m/yy'), '2027-02-01', '<workbookPr date1904="1"/>'],
  ['available_from', '<c t="d"><v>2027-02-01T00:00:00</v></c>', '2027-02-01'],
])('a %s cell of %s is %j', async (field, value, expected, ...[settings]) => {
  expect(await outcomes(one(field, value, settings))).toEqual([{ [field]: expected }]);
});

test.each([
  ['product_sku', number('1.23456789012345E+17'), /rounded to 15 digits/],
  ['product_variant', number(46419, 'd/m/yy'), /made a date/],
  ['title', '<c t="e"><v>#N/A</v></c>', /error value/],
  ['title', '<c><f>B1</f><v/></c>', /no saved value/],
  ['available_from', number(46419.375, 'd/m/yy'), /without a zone/],
])('a %s cell of %s is an error', async (field, value, error) => {
  expect(await outcomes(one(field, value))).toEqual([expect.stringMatching(error)]);
});

test('a title, merged cells, hidden columns and ragged rows are read as they look', async () => {
  const table = rows(
    ['Spring shoot'],
    [],
    ['File', 'SKU', 'Title'],
    ['a.jpg', 'S1', 'Front', 'reshoot?'],
    ['b.jpg'],
  );
  const sheet = `<cols><col min="3" max="3" hidden="1"/></cols>${table}<mergeCell ref="A1:C1"/><mergeCell ref="B4:B5"/>`;
  const { rows: found, notes } = await read(gzipSync(workbook({ A: sheet })));
  expect(found).toMatchObject([
    { row: 4, edit: { product_sku: 'S1', title: 'Front' } },
    { row: 5, edit: { product_sku: 'S1' } },
  ]);
  expect(notes.join(' ')).toMatch(/Hidden.*column C.*headers are in row 3.*header: column D/);
});

test('a sheet is chosen by name, or is the only one in view that fits', async () => {
  const titled = (title: string) => rows(['file', 'title'], ['a.jpg', title]);
  const sheets = { Notes: rows(['Call at 9']), Old: titled('old'), May: titled('may') };
  expect(await read(workbook(sheets))).toMatchObject({
    workbook: { sheet: 'May', sheets: ['Notes', 'Old', 'May'] },
    notes: ['Read the sheet "May", and not "Notes" and "Old".'],
  });
  const two = workbook({ ...sheets, June: titled('june') });
  await expect(read(two)).rejects.toMatchObject({
    message: expect.stringMatching(/"May" and "June" could each/),
    particulars: { details: [{ field: 'sheet', choices: ['Notes', 'Old', 'May', 'June'] }] },
  });
  expect(await outcomes(two, { sheet: 'june' })).toEqual([{ title: 'june' }]);
  await expect(read(two, { sheet: 'July' })).rejects.toThrow(/no sheet "July"/);
});

const OLE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

function claiming(size: number) {
  const file = one('title', 'x'.repeat(1000));
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

test.each([
  ['an .xls', OLE, /Excel 97-2003/],
  ['a locked one', Buffer.concat([OLE, Buffer.from('EncryptedPackage', 'utf16le')]), /password/],
  ['an .ods', zip({ 'content.xml': '' }), /OpenDocument/],
  ['a ZIP', zip({ 'a.csv': '' }), /is a ZIP/],
  ['broken XML', workbook({ A: '<sheetData>' }), /damaged/],
  ['one that is too large', claiming(2 ** 30), /unpacks to over 128 MB/],
  ['one that hides its size', claiming(100), /damaged/],
])('%s is refused', async (_, file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test("the guards of a CSV export that was saved as a workbook come off, and one's own stay", async () => {
  const [row] = (await read(one('sku', "'00124"))).rows;
  expect(settleRow(row, { product_sku: '00123' })).toEqual({ product_sku: '00124' });
  expect(settleRow(row, { product_sku: "'00124" })).toEqual({ product_sku: "'00124" });
});

test('what is written is read back, and a failure ends the file', async () => {
  const columns = ['filename', 'title'].map((header) => ({ header, type: 'line' as const }));
  const title = '=a<b>&\r\n\x1b_x0041_ e\u0301 😀';
  async function* pages(fails = false) {
    yield await Promise.resolve([['a.jpg', title]]);
    if (fails) throw new Error('Cancelled');
  }
  expect(await outcomes(await buffer(writeWorkbook(columns, pages())))).toEqual([{ title }]);
  await expect(buffer(writeWorkbook(columns, pages(true)))).rejects.toThrow('Cancelled');
});
