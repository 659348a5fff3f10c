import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Metadata, RawImageData } from 'libraw-wasm';
import type { Pixels } from '../pixels';

interface LibRaw {
  open(file: Uint8Array, settings: object): void;
  metadata(full: boolean): Metadata;
  imageData(): RawImageData;
}

/** The camera's white balance, sRGB's curve, and PPG, which demosaics in a fraction of AHD's time. */
const SETTINGS = { useCameraWb: true, gamm: [1 / 2.4, 12.92, 0, 0, 0, 0], userQual: 2 };
const ADOBE_RGB = 2;

export interface Sensor {
  /** Upright. */
  width: number;
  height: number;
  /** Whether the camera was set to it, and so made its JPEGs in it. */
  isAdobeRgb: boolean;
  /** Upright and in sRGB. Undefined if LibRaw cannot. */
  develop(halfSize: boolean): Pixels | undefined;
}

/** The package's own entry starts a browser's Worker, so this loads what that would. */
async function load(): Promise<LibRaw> {
  const resolve = (name: string): string =>
    createRequire(import.meta.url).resolve(`libraw-wasm/dist/${name}`);
  const { default: start } = (await import(pathToFileURL(resolve('libraw.js')).href)) as {
    default: (options: object) => Promise<{ LibRaw: new () => LibRaw }>;
  };
  return new (await start({ wasmBinary: readFileSync(resolve('libraw.wasm')) })).LibRaw();
}

/** Undefined if LibRaw does not know the file. Its errors reach JavaScript as bare pointers. */
export async function openSensor(file: Uint8Array): Promise<Sensor | undefined> {
  const raw = await load();
  function develop(halfSize: boolean): Pixels | undefined {
    try {
      if (halfSize) raw.open(file, { ...SETTINGS, halfSize });
      const { data, width, height, colors } = raw.imageData();
      return { data: data as Uint8Array, width, height, channels: colors === 1 ? 1 : 3 };
    } catch {
      return undefined;
    }
  }

  try {
    raw.open(file, SETTINGS);
    const { width, height, metadata_common } = raw.metadata(true);
    return { width, height, isAdobeRgb: metadata_common?.ColorSpace === ADOBE_RGB, develop };
  } catch {
    return undefined;
  }
}
