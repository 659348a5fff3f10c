import type { Camera } from '#contract/camera';
import type { Metadata } from '#contract/metadata';
import { holdsPosition } from './holds-position';
import { loadTags } from './load-tags';
import { readCamera } from './read-camera';
import { readCaptions } from './read-captions';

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

export async function readEmbedded(file: Uint8Array): Promise<Embedded> {
  const tags = await loadTags(file);
  const camera = whatIsKnown(readCamera(tags));
  return { captions: whatIsKnown(readCaptions(tags, camera)), camera, hasGps: holdsPosition(tags) };
}
