// Adobe's "Photoshop File Formats Specification" names these sections. A PSB has longer lengths.
import { damagedImage } from '../image-errors';

const HEADER_BYTES = 26;
const LAYER_BLOCKS = ['Layr', 'Lr16', 'Lr32'];
const TRANSPARENCY_BLOCKS = ['Mtrn', 'Mt16', 'Mt32'];
const LONG_IN_PSB = /^(LMsk|Layr|Lr16|Lr32|Mtrn|Mt16|Mt32|Alph|FMsk|lnk[23E]|FEid|FXid|PxSD|cinf)$/;
const PIXEL_BLOCKS = [...LAYER_BLOCKS, ...TRANSPARENCY_BLOCKS, 'Patt', 'Pat2', 'FEid', 'FXid'];

export interface PsdLayout {
  isLarge: boolean;
  channels: number;
  width: number;
  height: number;
  depth: number;
  mode: number;
  palette: Buffer;
  resources: Map<number, Buffer>;
  hasLayers: boolean;
  /** Whether the channel after the colours is the composite's transparency, and not a saved selection. */
  hasTransparency: boolean;
  /** All that is not pixels: the resources, and the files inside smart objects. */
  metadata: Buffer[];
  composite: Buffer;
}

class Reader {
  at = 0;

  constructor(readonly bytes: Buffer) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Buffer {
    if (length > this.left) throw damagedImage();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  number(length: number): number {
    return this.take(length).reduce((number, byte) => number * 256 + byte, 0);
  }

  /** As many bytes as the number before them says. */
  section(lengthBytes = 4): Buffer {
    return this.take(this.number(lengthBytes));
  }
}

function resourcesIn(section: Buffer): Map<number, Buffer> {
  const resources = new Map<number, Buffer>();
  for (const reader = new Reader(section); reader.left >= 12; reader.at += reader.at % 2) {
    reader.take(4);
    const id = reader.number(2);
    reader.section(1);
    reader.at += reader.at % 2;
    resources.set(id, reader.section());
  }
  return resources;
}

/** Writers pad these blocks differently, so each is found by its signature. */
function blocksIn(rest: Buffer, isLarge: boolean): [key: string, data: Buffer][] {
  const blocks: [string, Buffer][] = [];
  const reader = new Reader(rest);
  while (reader.left >= 16) {
    const padding = rest.toString('latin1', reader.at, reader.at + 8).search(/8B(IM|64)/);
    if (padding < 0) break;
    const head = reader.take(padding + 8).toString('latin1', padding);
    const key = head.slice(4);
    const length = reader.number(isLarge && (LONG_IN_PSB.test(key) || head[2] === '6') ? 8 : 4);
    blocks.push([key, reader.take(Math.min(length, reader.left))]);
  }
  return [...blocks, ['', reader.take(reader.left)]];
}

export function psdLayout(file: Buffer): PsdLayout {
  const reader = new Reader(file);
  const header = reader.take(HEADER_BYTES);
  const isLarge = header.readUInt16BE(4) === 2;
  const [palette, resources] = [reader.section(), reader.section()];

  const layers = new Reader(reader.section(isLarge ? 8 : 4));
  const layerInfo = layers.left > 0 ? layers.section(isLarge ? 8 : 4) : Buffer.of();
  const hasMask = layers.left >= 4 && layers.bytes.readUInt32BE(layers.at) <= layers.left - 4;
  if (hasMask) layers.section();
  const blocks = blocksIn(layers.take(layers.left), isLarge);
  const named = (keys: string[]): Buffer[] =>
    blocks.flatMap(([key, data]) => (keys.includes(key) ? [data] : []));
  const counts = [layerInfo, ...named(LAYER_BLOCKS)].map((info) =>
    info.length >= 2 ? info.readInt16BE() : 0,
  );

  return {
    isLarge,
    channels: header.readUInt16BE(12),
    height: header.readUInt32BE(14),
    width: header.readUInt32BE(18),
    depth: header.readUInt16BE(22),
    mode: header.readUInt16BE(24),
    palette,
    resources: resourcesIn(resources),
    hasLayers: counts.some((count) => count !== 0),
    hasTransparency: counts.some((count) => count < 0) || named(TRANSPARENCY_BLOCKS).length > 0,
    metadata: [
      resources,
      ...blocks.flatMap(([key, data]) => (PIXEL_BLOCKS.includes(key) ? [] : [data])),
    ],
    composite: reader.take(reader.left),
  };
}
