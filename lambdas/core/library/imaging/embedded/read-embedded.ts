import type { Camera } from '#contract/camera';
import type { Metadata } from '#contract/metadata';
import { svgSource as xmlInUtf8 } from '../svg-source';
import { loadTags, type FileTags } from './load-tags';
import { readCamera } from './read-camera';
import { readCaptions } from './read-captions';

/** In any namespace and at any depth: drones and IPTC's locations have their own. */
const XMP_COORDINATE = /:GPS(Lat|Long)itude(\s*=\s*["']|>)\s*[-+]?[0.,]*[1-9]/i;

/** A phone without a fix writes a GPS block all the same, full of zeros. */
function holdsPosition({ exif, xmpPackets }: FileTags): boolean {
  const parts = [exif?.GPSLatitude, exif?.GPSLongitude].flat().flatMap((tag) => tag?.computed);
  return (
    parts.some((part) => typeof part === 'number' && part !== 0) ||
    xmpPackets.some((packet) => XMP_COORDINATE.test(packet))
  );
}

/** What a file says about itself. Its coordinates go no further than this. */
export interface Embedded {
  captions?: Metadata;
  camera?: Camera;
  hasGps: boolean;
}

/** A field that was present but undefined would hide a model's value. */
function whatIsKnown<Fields extends object>(fields: Fields): Fields | undefined {
  const known = Object.entries(fields).filter(([, value]) => value !== undefined);
  return known.length > 0 ? (Object.fromEntries(known) as Fields) : undefined;
}

function embeddedIn(tags: FileTags): Embedded {
  const camera = whatIsKnown(readCamera(tags));
  return { captions: whatIsKnown(readCaptions(tags, camera)), camera, hasGps: holdsPosition(tags) };
}

export async function readEmbedded(file: Uint8Array): Promise<Embedded> {
  return embeddedIn(await loadTags(file));
}

/** The reader knows a bare packet only by this, which many sidecars lack. */
const PACKET_START = '<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>\n';
const RDF_END = '</rdf:RDF>';

/** What a bare XMP packet says, such as a sidecar. Undefined if it is not well-formed XMP. */
export async function readXmp(packet: Uint8Array): Promise<Embedded | undefined> {
  const xml = Buffer.from(xmlInUtf8(packet));
  const [start, end] = [xml.indexOf('<rdf:RDF'), xml.lastIndexOf(RDF_END)];
  if (start < 0 || end < start) return undefined;
  const rdf = xml.subarray(start, end + RDF_END.length);
  const tags = await loadTags(Buffer.concat([Buffer.from(PACKET_START), rdf]));
  return tags.parsedXmp ? embeddedIn(tags) : undefined;
}
