import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sharp, { type Exif } from 'sharp';
import { camera } from '#contract/camera';
import { MAX_DESCRIPTION_LENGTH, MAX_TAGS } from '#contract/limits';
import { metadata } from '#contract/metadata';
import { developImage } from '#core/library/imaging/develop-image';
import { readEmbedded, readXmp } from '#core/library/imaging/embedded/read-embedded';
import { noise } from '../support/pictures';
import { iptc, jpegWith, pngWithText, POSITION, xmp } from '../support/tagged-pictures';

const small = () => noise(32, 24);
const jpeg = await small().jpeg().toBuffer();
const png = await small().png().toBuffer();

const captionsOf = async (file: Buffer) => (await developImage(file)).embedded;
const withExif = async (exif: Exif) => readEmbedded(await small().withExif(exif).jpeg().toBuffer());

const EXIF = {
  IFD0: { Make: 'Canon', Model: 'Canon EOS R5' },
  IFD2: {
    LensModel: 'RF50mm F1.8 STM',
    ExposureTime: '1/250',
    FNumber: '18/10',
    ISOSpeedRatings: '400',
    FocalLength: '50/1',
    DateTimeOriginal: '2024:03:31 02:30:00',
  },
  IFD3: POSITION,
};
const PACKET = xmp({
  'dc:title': { de: 'Nachtisch', 'x-default': 'Crème brûlée' },
  'dc:description': { fr: 'Un bol', 'en-GB': 'Sugar &amp; cream\nin a &lt;bowl&gt;' },
  'dc:subject': ['food', '日本', 'Food', ' ', 'Smith, Ada'],
  'dc:rights': { 'x-default': '', de: '© Zoë' },
  'Iptc4xmpCore:AltTextAccessibility': { 'x-default': 'A bowl' },
});

test.each(['jpeg', 'png', 'webp', 'tiff', 'avif'] as const)(
  'XMP is read from %s',
  async (format) => {
    expect(await captionsOf(await small().withXmp(PACKET).toFormat(format).toBuffer())).toEqual({
      title: 'Crème brûlée',
      description: 'Sugar & cream\nin a <bowl>',
      tags: ['food', '日本', 'Smith, Ada'],
      copyright: '© Zoë',
      alt_text: 'A bowl',
    });
  },
);

test.each(['jpeg', 'png', 'webp', 'avif'] as const)(
  'EXIF is read from %s, and reaches no rendition',
  async (format) => {
    const file = await small().withExif(EXIF).withXmp(PACKET).toFormat(format).toBuffer();
    const { picture, thumbnail, preview } = await developImage(file);
    expect(picture.hasGps).toBe(true);
    expect(picture.camera).toEqual({
      make: 'Canon',
      model: 'Canon EOS R5',
      lens: 'RF50mm F1.8 STM',
      exposure: 0.004,
      aperture: 1.8,
      iso: 400,
      focal_length: 50,
      taken_at: '2024-03-31T02:30:00',
    });
    for (const rendition of [thumbnail, preview]) {
      const kept = await sharp(rendition).metadata();
      expect(kept.exif ?? kept.xmp).toBeUndefined();
    }
  },
);

test('a file that says nothing has no captions and no camera', async () => {
  expect(await readEmbedded(jpeg)).toEqual({ hasGps: false });
});

describe('IPTC', () => {
  const windows = Buffer.from('Caf\xe9 \x93noir\x94', 'latin1');

  test.each([
    ['UTF-8, marked', 'Café “noir”', true],
    ['UTF-8, unmarked', 'Café “noir”', false],
    ['Windows-1252', windows, false],
    ['Windows-1252, marked as UTF-8', windows, true],
    ['padded with NULs', 'Café “noir” \0\0', false],
  ])('in %s', async (_name, title, marked) => {
    const file = jpegWith.iptc(jpeg, iptc([['title', title]], marked));
    expect(await captionsOf(file)).toEqual({ title: 'Café “noir”' });
  });

  test('in a PNG, as ExifTool writes it', async () => {
    const resource = iptc([['keyword', 'frost; yard']]);
    const profile = `\nIPTC profile\n${resource.length}\n${resource.toString('hex')}\n`;
    const file = pngWithText(png, 'Raw profile type iptc', profile);
    expect(await captionsOf(file)).toEqual({ tags: ['frost', 'yard'] });
  });

  test('gives way to XMP and beats EXIF, field by field', async () => {
    const file = await small()
      .withExif({ IFD0: { ImageDescription: 'EXIF', Copyright: 'EXIF' } })
      .withXmp(xmp({ 'dc:title': { 'x-default': 'XMP' }, 'dc:subject': ['kept'] }))
      .jpeg()
      .toBuffer();
    const older = iptc([
      ['title', 'IPTC'],
      ['caption', 'IPTC'],
      ['keyword', 'kept'],
      ['keyword', 'removed'],
    ]);
    expect(await captionsOf(jpegWith.iptc(file, older))).toEqual({
      title: 'XMP',
      description: 'IPTC',
      copyright: 'EXIF',
      tags: ['kept'],
    });
  });
});

test.each([
  ['OLYMPUS DIGITAL CAMERA         ', undefined],
  ['SONY DSC', undefined],
  ['DCIM\\100GOPRO\\GOPR0042.JPG', undefined],
  ['Jolla', undefined],
  ['JOLLA DIGITAL CAMERA', undefined],
  ['_cuva', undefined],
  ['sdr_HDRB', undefined],
  ['btfmdn', undefined],
  ['default', undefined],
  ['IMG_0042.JPG', undefined],
  ...['sunset', 'hdr_kitchen', 'pt_lisbon_01', 'mon_amour', 'raw', 'burst', 'hdr', '_draft'].map(
    (own) => [own, own],
  ),
  ['        ', undefined],
  ['Vintage digital camera', 'Vintage digital camera'],
  ['Vintage Digital Camera', 'Vintage Digital Camera'],
])('the caption "%s" becomes %s', async (ImageDescription, description) => {
  const { captions } = await withExif({ IFD0: { Make: 'Jolla', ImageDescription } });
  expect(captions?.description).toBe(description);
});

test.each([
  ['2022:08:14 14:12:31', '+03:00', '2022-08-14T14:12:31+03:00'],
  ['2022:08:14 14:12:31', '   :  ', '2022-08-14T14:12:31'],
  ['0000:00:00 00:00:00', '+03:00', undefined],
  ['2023:02:30 10:00:00', '+03:00', undefined],
  ['    :  :     :  :  ', '+03:00', undefined],
])('the time "%s" at "%s" becomes %s', async (DateTimeOriginal, OffsetTimeOriginal, time) => {
  const found = await withExif({ IFD2: { DateTimeOriginal, OffsetTimeOriginal } });
  expect(found.camera?.taken_at).toBe(time);
});

test.each([
  [{ 'dc:creator': ['Ada', 'Smith, Bo', 'Ada'] }, { creator: 'Ada; Smith, Bo' }],
  [{ 'photoshop:Credit': 'SAMSUNG', 'dc:creator': ['Unknown'] }, { credit: 'SAMSUNG' }],
  [{ 'xmpRights:UsageTerms': { 'x-default': 'Web\nonly' } }, { usage_terms: 'Web\nonly' }],
  [{ 'xmp:Rating': '3.0', 'MicrosoftPhoto:Rating': '99' }, { rating: 3 }],
  [{ 'xmp:Rating': '-1' }, { rating: 0 }],
  [{ 'xmp:Rating': '' }, undefined],
  [{ 'xmp:Rating': '9' }, undefined],
  [{ 'MicrosoftPhoto:Rating': '75' }, { rating: 4 }],
  [
    { 'dc:subject': ['Wool'], 'lr:hierarchicalSubject': ['Ads|Quay|wool', 'darktable|exported'] },
    { tags: ['Wool', 'Ads', 'Quay'] },
  ],
  [
    {
      'dc:subject': ['arw', 'darktable', 'format', 'darktable|changed', 'Wool'],
      'lr:hierarchicalSubject': ['darktable|format|arw'],
    },
    { tags: ['Wool'] },
  ],
  [{ 'dc:title': 'Microsoft Word - Offer.docx', 'dc:creator': ['anonymous'] }, undefined],
])('%j is read as %j, in a file and in a sidecar', async (properties, captions) => {
  const packet = xmp(properties);
  expect((await readEmbedded(jpegWith.xmp(jpeg, packet))).captions).toEqual(captions);
  const sidecar = Buffer.from(`\ufeff<?xml version="1.0"?>\n${packet}`, 'utf16le');
  expect(await readXmp(sidecar)).toEqual({ captions, hasGps: false });
});

test.each(['', 'words', xmp({ 'dc:title': '<b>' })])('%j is no sidecar', async (text) => {
  expect(await readXmp(Buffer.from(text))).toBeUndefined();
});

test('credits are read from IPTC and EXIF', async () => {
  const IFD0 = { Artist: 'Ada;Bo' };
  expect((await withExif({ IFD0 })).captions).toEqual({ creator: 'Ada; Bo' });
  const values = iptc([
    ['byline', 'Ada'],
    ['byline', 'Bo'],
    ['credit', 'Agency'],
  ]);
  expect(await captionsOf(jpegWith.iptc(jpeg, values))).toEqual({
    creator: 'Ada; Bo',
    credit: 'Agency',
  });
});

test.each([
  [{}, ['20190402', '101500+0200'], '2019-04-02T10:15:00+02:00'],
  [{}, ['20190402'], '2019-04-02'],
  [{ 'photoshop:DateCreated': '2019-04-02' }, ['20190402', '101500'], '2019-04-02T10:15:00'],
  [{ 'xmp:CreateDate': '2020-01-02T03:04Z' }, ['00000000'], '2020-01-02T03:04:00Z'],
])('the time of %j and IPTC %j is %s', async (properties, [date, time = ''], taken_at) => {
  const file = jpegWith.iptc(
    jpegWith.xmp(jpeg, xmp(properties)),
    iptc([
      ['date', date],
      ['time', time],
    ]),
  );
  expect((await readEmbedded(file)).camera).toEqual({ taken_at });
});

test('camera data and a position are found in XMP alone', async () => {
  const packet = xmp({
    'exif:DateTimeOriginal': '2020-01-02T03:04:05.25-05:30',
    'exif:FNumber': '28/10',
    'exif:FocalLength': '0/0',
    'exif:ISOSpeedRatings': ['200'],
    'exif:GPSLatitude': '0,30.5S',
  });
  expect(await readEmbedded(jpegWith.xmp(jpeg, packet))).toEqual({
    camera: { taken_at: '2020-01-02T03:04:05-05:30', aperture: 2.8, iso: 200 },
    hasGps: true,
  });
});

test.each(['0/0 0/0 0/0', '0/1 0/1 0/1'])('a GPS block of %s is no position', async (zeros) => {
  const IFD3 = { ...POSITION, GPSLatitude: zeros, GPSLongitude: zeros };
  expect((await withExif({ IFD3 })).hasGps).toBe(false);
});

test('over-long values are cut to what a person may type', async () => {
  const long = `a${'🙂'.repeat(1500)}`;
  const packet = xmp({
    'dc:title': long,
    'dc:description': long,
    'dc:subject': Array.from({ length: 300 }, (_, n) => `${n} ${'x'.repeat(300)}`),
  });
  const captions = metadata.parse(await captionsOf(pngWithText(png, 'XML:com.adobe.xmp', packet)));
  expect(captions.description).toHaveLength(MAX_DESCRIPTION_LENGTH - 1);
  expect(captions.tags).toHaveLength(MAX_TAGS);
});

test("megabytes of Photoshop's history hide no title", async () => {
  const ancestors = Array.from({ length: 30_000 }, () => `xmp.did:${'0'.repeat(32)}`);
  const packet = xmp({ 'photoshop:DocumentAncestors': ancestors, 'dc:title': 'Poster' });
  expect(await captionsOf(await small().withXmp(packet).png().toBuffer())).toEqual({
    title: 'Poster',
  });
});

test('broken XMP costs neither the picture, nor its IPTC, nor the word of its position', async () => {
  const broken = xmp({ 'exif:GPSLatitude': '51,30N', 'dc:title': '<b>' });
  const file = jpegWith.iptc(jpegWith.xmp(jpeg, broken), iptc([['headline', 'News']]));
  expect(await developImage(file)).toMatchObject({
    embedded: { title: 'News' },
    picture: { hasGps: true },
  });
});

test('whatever bytes of the metadata are damaged, what is read fits the contract', async () => {
  const tagged = await small().withExif(EXIF).withXmp(PACKET).jpeg().toBuffer();
  const file = jpegWith.iptc(
    tagged,
    iptc(
      [
        ['caption', 'Café'],
        ['keyword', 'a'],
      ],
      true,
    ),
  );
  const damage = fc.array(fc.tuple(fc.nat(1800), fc.nat(255)), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const damaged = Buffer.from(file);
    for (const [at, byte] of changes) damaged[at] = byte;
    const found = await readEmbedded(damaged);
    expect(metadata.optional().parse(found.captions)).toEqual(found.captions);
    expect(camera.optional().parse(found.camera)).toEqual(found.camera);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
