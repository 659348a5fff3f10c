// What the decoder's process and its parent tell each other.
import type { ErrorCode } from '#contract/error-codes';
import type { ImageType } from '#contract/file-types';
import type { Embedded } from '../embedded/read-embedded';
import type { Picture } from '../picture';

/** What is had from a file that neither a browser nor sharp can be left to show. */
export interface Conversion extends Pick<Picture, 'pages' | 'previewOnly' | 'text' | 'moreWords'> {
  /** The picture at its full size and upright: a JPEG or a PNG, with no metadata but a profile. */
  full: Uint8Array;
  /** Its clipping path, as an SVG that lies on `full`. */
  mask?: Uint8Array;
  /** Left out where the reader of metadata takes the file as it is. */
  embedded?: Embedded;
  /** Whether the file may say where it was taken. Left out where that can be stripped from it. */
  located?: boolean;
}

export type Outcome =
  (Conversion & { mime: ImageType }) | { refusal: { code: ErrorCode; message: string } };

/** In bytes. */
export interface Allowance {
  file: number;
  /** What this run may take. */
  memory: number;
  /** What another could be given. */
  mostMemory: number;
}

/** The exit code of a process that asks to be run again with all the memory that there is. */
export const NEEDS_MORE_MEMORY = 75;

/** Node, sharp at work, and a decoder's code. */
const PROCESS_BYTES = 130e6;

/** The memory that a decoder may take besides the file. */
export class Room {
  constructor(private readonly allowance: Allowance) {}

  has(bytes: number): boolean {
    return PROCESS_BYTES + this.allowance.file + bytes <= this.allowance.memory;
  }

  couldHave(bytes: number): boolean {
    return PROCESS_BYTES + this.allowance.file + bytes <= this.allowance.mostMemory;
  }

  /** It exits, because WebAssembly's glue would swallow an error and draw on without the memory. */
  require(bytes: number): void {
    if (!this.has(bytes)) process.exit(NEEDS_MORE_MEMORY);
  }
}
