import type { Impression } from '#core/base/ports/models';
import { isTextLikely } from '../reading/text-likely';
import { altPhrase } from '../tags/alt-phrase';
import { readTags } from '../tags/read-tags';
import { cosine, type LabelVectors } from './question';
import { readFields } from './read-fields';

/** All that an image's vector tells. */
export function readFindings(
  image: Float32Array,
  labels: LabelVectors,
  unrelated: number,
): Impression {
  const fitOf = (caption: string): number => cosine(image, labels, caption) - unrelated;
  const fields = readFields(fitOf);
  const tags = readTags(fitOf, fields);
  return {
    ...fields,
    tags,
    alt_text: altPhrase(fields, tags),
    ...(isTextLikely(fitOf, fields) && { textLikely: true }),
  };
}
