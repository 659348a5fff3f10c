import type { AiFields } from '#contract/ai-fields';
import { inWords, narrowest } from './read-tags';

const MOST_TAGS = 4;

const list = new Intl.ListFormat('en-GB');

/** Alt text until there is a description. It owns up to being a guess. */
export function altPhrase(fields: AiFields, tags: string[]): string {
  const { content_type: type = 'image', product_category: category } = fields;
  if (category) return `Product ${inWords(type)}: ${inWords(category)}`;

  const kind = inWords(type);
  const named = narrowest(tags.filter((tag) => tag !== kind)).slice(0, MOST_TAGS);
  const start = kind.replace(/^(3d|.)/, (first) => first.toUpperCase());
  return named.length > 0 ? `${start} that may show: ${list.format(named)}` : start;
}
