import { crc32, deflateSync } from 'node:zlib';

const IPTC_DATASETS = {
  title: 5,
  keyword: 25,
  date: 55,
  time: 60,
  byline: 80,
  headline: 105,
  credit: 110,
  copyright: 116,
  caption: 120,
};
const UTF_8_MARKER = Buffer.from('\x1c\x01\x5a\0\x03\x1b%G', 'latin1');

function bigEndian(value: number, bytes: number) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntBE(value, 0, bytes);
  return buffer;
}

/** A Photoshop resource that holds these IPTC values. */
export function iptc(values: [keyof typeof IPTC_DATASETS, Buffer | string][], marked = false) {
  const datasets = values.flatMap(([name, value]) => {
    const bytes = Buffer.from(value);
    return [Buffer.of(0x1c, 2, IPTC_DATASETS[name]), bigEndian(bytes.length, 2), bytes];
  });
  const data = Buffer.concat(marked ? [UTF_8_MARKER, ...datasets] : datasets);
  const header = Buffer.from('8BIM\x04\x04\0\0');
  return Buffer.concat([header, bigEndian(data.length, 4), data, Buffer.alloc(data.length % 2)]);
}

function withSegment(jpeg: Buffer, marker: number, label: string, data: Buffer) {
  const header = [Buffer.of(0xff, marker), bigEndian(2 + label.length + data.length, 2)];
  return Buffer.concat([
    jpeg.subarray(0, 2),
    ...header,
    Buffer.from(label),
    data,
    jpeg.subarray(2),
  ]);
}

export const jpegWith = {
  exif: (jpeg: Buffer, tiff: Buffer) => withSegment(jpeg, 0xe1, 'Exif\0\0', tiff),
  iptc: (jpeg: Buffer, resource: Buffer) => withSegment(jpeg, 0xed, 'Photoshop 3.0\0', resource),
  xmp: (jpeg: Buffer, packet: string) =>
    withSegment(jpeg, 0xe1, 'http://ns.adobe.com/xap/1.0/\0', Buffer.from(packet)),
};

/** Adds a chunk after the header. */
export function pngWith(png: Buffer, type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const chunk = [bigEndian(data.length, 4), body, bigEndian(crc32(body), 4)];
  return Buffer.concat([png.subarray(0, 33), ...chunk, png.subarray(33)]);
}

export function pngWithText(png: Buffer, keyword: string, text: string) {
  return pngWith(png, 'zTXt', Buffer.concat([Buffer.from(`${keyword}\0\0`), deflateSync(text)]));
}

const NAMESPACES = {
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  dc: 'http://purl.org/dc/elements/1.1/',
  exif: 'http://ns.adobe.com/exif/1.0/',
  photoshop: 'http://ns.adobe.com/photoshop/1.0/',
  xmp: 'http://ns.adobe.com/xap/1.0/',
  xmpRights: 'http://ns.adobe.com/xap/1.0/rights/',
  lr: 'http://ns.adobe.com/lightroom/1.0/',
  MicrosoftPhoto: 'http://ns.microsoft.com/photo/1.0/',
  Iptc4xmpCore: 'http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/',
};

/** An XMP packet. A list becomes a bag, and an object the same text in several languages. */
export function xmp(properties: Record<string, string | string[] | Record<string, string>>) {
  function contentOf(value: (typeof properties)[string]) {
    if (typeof value === 'string') return value;
    if (Array.isArray(value)) {
      return `<rdf:Bag>${value.map((item) => `<rdf:li>${item}</rdf:li>`).join('')}</rdf:Bag>`;
    }
    const items = Object.entries(value).map(
      ([lang, text]) => `<rdf:li xml:lang="${lang}">${text}</rdf:li>`,
    );
    return `<rdf:Alt>${items.join('')}</rdf:Alt>`;
  }
  const declared = Object.entries(NAMESPACES).map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`);
  const elements = Object.entries(properties).map(
    ([name, value]) => `<${name}>${contentOf(value)}</${name}>`,
  );
  return (
    `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF ${declared.join(' ')}>` +
    `<rdf:Description rdf:about="">${elements.join('')}</rdf:Description></rdf:RDF></x:xmpmeta>`
  );
}

/** For sharp's `withExif`. */
export const POSITION = {
  GPSLatitudeRef: 'N',
  GPSLatitude: '51/1 30/1 3230/100',
  GPSLongitudeRef: 'W',
  GPSLongitude: '0/1 7/1 4366/100',
};
