import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import ExifReader from 'exifreader';
import { FIELDS, fieldsWith, type FileTag } from '#contract/fields';
import { MAX_UNPACKED_BYTES, restatePng } from './restate-png';

const OF_THE_CAMERA = {
  exif: [
    'DateTimeDigitized',
    'DateTimeOriginal',
    'ExposureTime',
    'FNumber',
    'FocalLength',
    'GPSLatitude',
    'GPSLongitude',
    'ISOSpeedRatings',
    'LensModel',
    'Make',
    'Model',
    'OffsetTimeDigitized',
    'OffsetTimeOriginal',
  ],
  iptc: ['Date Created', 'Time Created', 'Digital Creation Date', 'Digital Creation Time'],
  xmp: [
    'CreateDate',
    'DateCreated',
    'DateTimeOriginal',
    'ExposureTime',
    'FNumber',
    'FocalLength',
    'ISOSpeedRatings',
    'Lens',
    'LensModel',
    'Make',
    'Model',
    'PhotographicSensitivity',
  ],
} as const;

/** Where Lightroom, digiKam, Windows and Media Pro keep keywords in a hierarchy, and what parts its levels. */
export const KEYWORD_PATHS: [FileTag, separator: string][] = [
  ['xmp:hierarchicalSubject', '|'],
  ['xmp:TagsList', '/'],
  ['xmp:LastKeywordXMP', '/'],
  ['xmp:CatalogSets', '|'],
];

const CAPTIONS = [
  ...fieldsWith('fileTags').flatMap((name): readonly FileTag[] => FIELDS[name].fileTags),
  ...KEYWORD_PATHS.map(([place]) => place),
];

const captionsIn = (group: string): string[] =>
  CAPTIONS.flatMap((tag) => (tag.startsWith(`${group}:`) ? tag.slice(group.length + 1) : []));

/** Naming them keeps the reader out of maker notes and colour profiles. */
const WANTED = {
  exif: [...OF_THE_CAMERA.exif, ...captionsIn('exif')],
  iptc: [...OF_THE_CAMERA.iptc, ...captionsIn('iptc')],
  xmp: [...OF_THE_CAMERA.xmp, ...captionsIn('xmp')],
  png: captionsIn('png'),
};

/** A file can give any tag any type, whatever the standards say. */
export interface Tag {
  value?: unknown;
  description?: unknown;
  computed?: unknown;
  attributes?: { lang?: unknown };
}

type Groups = Partial<Record<keyof typeof WANTED, Partial<Record<string, Tag | Tag[]>>>>;

export interface FileTags extends Groups {
  /** As text, whether or not they could be parsed. */
  xmpPackets: string[];
  /** Whether any of them was well-formed. */
  parsedXmp: boolean;
}

export function tagAt(tags: FileTags, place: FileTag): Tag | Tag[] | undefined {
  const [group, name] = place.split(':') as [keyof Groups, string];
  return tags[group]?.[name];
}

/** XML is parsed on the thread that answers requests. */
export const MAX_XMP_LENGTH = 512 * 1024;

const OPTIONS = {
  computed: true,
  includeTags: WANTED,
  decompress: { maxDecompressedSize: MAX_UNPACKED_BYTES },
};

const WANTED_PROPERTY = new RegExp(`:(${WANTED.xmp.join('|')})\\b`);
const ANCESTORS = 'photoshop:DocumentAncestors>';

/** Photoshop lists every document that was ever pasted into this one, which runs to megabytes. */
export function withoutAncestors(xml: string): string {
  const [start, end] = [xml.indexOf(`<${ANCESTORS}`), xml.lastIndexOf(`</${ANCESTORS}`)];
  return start < 0 || end < start
    ? xml
    : xml.slice(0, start) + xml.slice(end + `</${ANCESTORS}`.length);
}

function parseXmp(packet: string): unknown {
  const xml = withoutAncestors(packet);
  const worthParsing = xml.length <= MAX_XMP_LENGTH && WANTED_PROPERTY.test(xml);
  const parser = new DOMParser({ onError: onErrorStopParsing });
  return parser.parseFromString(worthParsing ? xml : '<none/>', 'application/xml');
}

/** Metadata that cannot be read counts as none: it is never a reason to refuse a picture. */
export async function loadTags(file: Uint8Array): Promise<FileTags> {
  const xmpPackets: string[] = [];
  let parsedXmp = false;
  const domParser = {
    parseFromString(packet: string) {
      xmpPackets.push(packet);
      const document = parseXmp(packet);
      parsedXmp = true;
      return document;
    },
  };
  async function load(bytes: Uint8Array): Promise<Groups> {
    try {
      const options = { ...OPTIONS, async: true, expanded: true, domParser } as const;
      return (await ExifReader.load(bytes, options)) as Groups;
    } catch {
      return {};
    }
  }

  const restated = restatePng(Buffer.from(file.buffer, file.byteOffset, file.length));
  const groups = { ...(restated && (await load(restated))), ...(await load(file)) };
  return { ...groups, xmpPackets, parsedXmp };
}
