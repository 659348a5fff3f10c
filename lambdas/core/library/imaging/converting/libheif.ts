// libheif's C interface. Its wrapper in JavaScript gives neither tiles nor colour profiles.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PublicError } from '#core/base/public-error';
import { damagedImage } from '../image-errors';

type Call = (...numbers: number[]) => number;
type Module = Record<string, Call> & { HEAPU8: Uint8Array; HEAPU32: Uint32Array };

const UNSUPPORTED = [3, 4];
const [RGB, INTERLEAVED, INTERLEAVED_WITH_ALPHA] = [1, 10, 11];
const MOST_TRANSFORMS = 8;
const fourLetters = (type: string): number => Buffer.from(type).readUInt32BE();

export interface Tiling {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** As stored, before any transform. */
  width: number;
  height: number;
}

export type Transform =
  | { anticlockwise: number }
  | { mirror: 'topToBottom' | 'leftToRight' }
  | { crop: (width: number, height: number) => number[] };

export interface Tile {
  data: Uint8Array;
  stride: number;
  width: number;
  height: number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (compiled: object, imports: object) => object;
};

const packages = createRequire(import.meta.url);
let shared: object | undefined;

/** One for all threads and files, since V8 optimises it as it runs. */
export function compiledLibheif(): object {
  const wasm = packages.resolve('libheif-js/libheif-wasm/libheif.wasm');
  return (shared ??= new WebAssembly.Module(readFileSync(wasm)));
}

function load(compiled: object): Module {
  const start = packages('libheif-js/libheif-wasm/libheif.js') as (options: object) => Module;
  return start({
    instantiateWasm: (imports: object, receive: (instance: object) => object) =>
      receive(new WebAssembly.Instance(compiled, imports)),
  });
}

/** A file's primary image. It has an instance of libheif to itself, whose memory goes with it. */
export class HeifImage {
  readonly #module: Module;
  readonly #error: number;
  /** Where calls put their results. */
  readonly #out: number;
  readonly #context: number;
  readonly #options: number;
  readonly #handle: number;

  constructor(file: Uint8Array, compiled: object) {
    this.#module = load(compiled);
    this.#error = this.#allocate(16);
    this.#out = this.#allocate(128);
    this.#context = this.#call('context_alloc');
    this.#options = this.#call('decoding_options_alloc');
    const bytes = this.#allocate(file.length);
    this.#module.HEAPU8.set(file, bytes);
    this.#check('context_read_from_memory_without_copy', this.#context, bytes, file.length, 0);
    this.#check('context_get_primary_image_handle', this.#context, this.#out);
    this.#handle = this.#word(this.#out);
    // The option after the version is ignore_transformations.
    this.#module.HEAPU8[this.#options + 1] = 1;
  }

  get alpha(): 'premultiplied' | 'straight' | undefined {
    if (!this.#ask('has_alpha_channel')) return undefined;
    return this.#ask('is_premultiplied_alpha') ? 'premultiplied' : 'straight';
  }

  get profile(): Buffer | undefined {
    const length = this.#ask('get_raw_color_profile_size');
    if (length === 0) return undefined;
    const at = this.#allocate(length);
    this.#check('image_handle_get_raw_color_profile', this.#handle, at);
    return Buffer.from(this.#module.HEAPU8.slice(at, at + length));
  }

  /** As ITU-T H.273 numbers them. */
  get codedColour(): { primaries: number; transfer: number } | undefined {
    this.#call('image_handle_get_nclx_color_profile', this.#error, this.#handle, this.#out);
    if (this.#word(this.#error) !== 0) return undefined;
    const [, primaries = 0, transfer = 0] = this.#words(this.#word(this.#out), 3);
    return { primaries, transfer };
  }

  /** An alpha plane need not be tiled as its picture is, so such a picture counts as one tile. */
  get tiling(): Tiling {
    this.#check('image_handle_get_image_tiling', this.#handle, 0, this.#out);
    const [, columns = 0, rows = 0, tileWidth = 0, tileHeight = 0, width = 0, height = 0] =
      this.#words(this.#out, 7);
    return this.alpha
      ? { columns: 1, rows: 1, tileWidth: width, tileHeight: height, width, height }
      : { columns, rows, tileWidth, tileHeight, width, height };
  }

  /** In the order in which they apply. A crop gives what it cuts: left, top, right and bottom. */
  get transforms(): Transform[] {
    const item = [this.#context, this.#ask('get_item_id')];
    const count = this.#call(
      'item_get_transformation_properties',
      ...item,
      this.#out,
      MOST_TRANSFORMS,
    );
    return this.#words(this.#out, count).map((id): Transform => {
      const read = (what: string, ...more: number[]): number =>
        this.#call(`item_get_property_${what}`, ...item, id, ...more);
      const type = read('type');
      if (type === fourLetters('irot')) return { anticlockwise: read('transform_rotation_ccw') };
      if (type === fourLetters('imir'))
        return { mirror: read('transform_mirror') === 0 ? 'topToBottom' : 'leftToRight' };
      return {
        crop: (width, height) => {
          read('transform_crop_borders', width, height, ...[0, 4, 8, 12].map((n) => this.#out + n));
          return this.#words(this.#out, 4);
        },
      };
    });
  }

  /** Decodes a tile, or without one the whole picture, to 8 bits a sample, for as long as `use` runs. */
  withTile(place: [column: number, row: number] | undefined, use: (tile: Tile) => void): void {
    const chroma = this.alpha ? INTERLEAVED_WITH_ALPHA : INTERLEAVED;
    const terms = [this.#handle, this.#out, RGB, chroma, this.#options];
    if (place) this.#check('image_handle_decode_image_tile', ...terms, ...place);
    else this.#check('decode_image', ...terms);
    const image = this.#word(this.#out);
    const plane = this.#call('image_get_plane_readonly', image, INTERLEAVED, this.#out);
    use({
      data: this.#module.HEAPU8.subarray(plane),
      stride: this.#word(this.#out),
      width: this.#call('image_get_width', image, INTERLEAVED),
      height: this.#call('image_get_height', image, INTERLEAVED),
    });
    this.#call('image_release', image);
  }

  #allocate(bytes: number): number {
    return (this.#module._malloc as Call)(bytes);
  }

  #call(name: string, ...numbers: number[]): number {
    return (this.#module[`_heif_${name}`] as Call)(...numbers);
  }

  #ask(name: string): number {
    return this.#call(`image_handle_${name}`, this.#handle);
  }

  /** For a function that returns an error, which WebAssembly writes through a first argument. */
  #check(name: string, ...numbers: number[]): void {
    this.#call(name, this.#error, ...numbers);
    const code = this.#word(this.#error);
    if (code === 0) return;
    if (!UNSUPPORTED.includes(code)) throw damagedImage();
    throw new PublicError(
      'UNSUPPORTED_TYPE',
      'This HEIF file is coded in a way that is not supported. Export it as JPEG or TIFF.',
    );
  }

  #words(at: number, count: number): number[] {
    return [...this.#module.HEAPU32.subarray(at / 4, at / 4 + count)];
  }

  #word(at: number): number {
    return this.#module.HEAPU32[at / 4] ?? 0;
  }
}
