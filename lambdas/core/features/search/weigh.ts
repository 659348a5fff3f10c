import type { Evidence } from './evidence';
import type { Query } from './query';
import { inOrder, type Hit } from './result-page';

/** In units of closeness. Someone's own words outweigh a model's. */
const WORTH = { given: 0.8, part: 0.6, hint: 0.6, keywords: 0.4, color: 0.5, sentence: 0.08 };

/** What it adds to `given` that the words are the whole title, or all in the title and file name. */
const WORTH_OF_HEADING = { title: 1, heading: 0.2 };

/** Once something answers the query, what is less than this share as good does not. */
const SHARE_OF_BEST = { keywords: 0.65, sentence: 0.6, code: 1 };

/** A right image that the model misfiled comes just below that line, so a short answer gets a lower one. */
const SHORT_ANSWER = { length: 5, share: 0.55 };

/** For an image that the model has not seen, this many words will do however long the query. */
const ENOUGH_WORDS = 3;

/** What words and colours add to meaning. The model reads a sentence far better than they do. */
function lift({ wordsHeld, colorFit }: Evidence, { words, kind }: Query): number {
  const share = (count: number): number => count / Math.max(words.size, 1);
  if (kind === 'sentence') return WORTH.sentence * share(wordsHeld);
  return WORTH.keywords * share(wordsHeld) + WORTH.color * share(colorFit);
}

function namedWorth({ foundBy }: Evidence): number {
  if (foundBy.has('exact')) return Infinity;
  const inWords = foundBy.has('given') ? WORTH.given : foundBy.has('hint') ? WORTH.hint : 0;
  const headings = (['title', 'heading'] as const).filter((lookup) => foundBy.has(lookup));
  const inHeading = headings.reduce((sum, lookup) => sum + WORTH_OF_HEADING[lookup], 0);
  return inWords + inHeading + (foundBy.has('part') ? WORTH.part : 0);
}

function answersInWords({ foundBy, wordsHeld }: Evidence, { words }: Query): boolean {
  if ((['exact', 'given', 'part', 'all'] as const).some((lookup) => foundBy.has(lookup)))
    return true;
  return foundBy.has('some') && (wordsHeld > words.size / 2 || wordsHeld >= ENOUGH_WORDS);
}

/** Good enough where no text answers in full. */
function halfAnswers({ foundBy, wordsHeld }: Evidence, { words }: Query): boolean {
  return foundBy.has('hint') || (foundBy.has('some') && wordsHeld >= words.size / 2);
}

/**
 * Scores an image among these, and tells a real match from a weak one. It is a real match if its text
 * answers the query, or if its meaning does: close enough in itself, and not far behind the best.
 */
export function judgeAmong(
  images: Evidence[],
  query: Query,
  leastCloseness: number,
): (image: Evidence) => Hit {
  const meant = ({ closeness }: Evidence): number => (query.kind === 'code' ? 0 : closeness);
  const isClose = (image: Evidence): boolean => meant(image) >= leastCloseness;
  const closest = images.reduce((most, image) => Math.max(most, meant(image)), leastCloseness);
  // A model's words leave much out, so lacking one never costs the closest image its place.
  const lifted = (image: Evidence): number =>
    lift(meant(image) === closest ? { ...image, wordsHeld: query.words.size } : image, query);
  // Being plainly right is enough, however much closer another image comes.
  const best = images
    .filter(isClose)
    .reduce((most, image) => Math.max(most, Math.min(meant(image), 1) + lift(image, query)), 0);
  const supportOf = (image: Evidence): number => meant(image) + lifted(image);
  const supports = Float64Array.from(images.filter(isClose), supportOf).sort();
  const lowered = Math.max(supports.at(-SHORT_ANSWER.length) ?? 0, SHORT_ANSWER.share * best);
  const line = Math.min(SHARE_OF_BEST[query.kind] * best, lowered);
  const answered = images.some((image) => answersInWords(image, query));

  return (image) => {
    const support = supportOf(image);
    const real =
      answersInWords(image, query) ||
      (!answered && halfAnswers(image, query)) ||
      (isClose(image) && support >= line);
    const strength = namedWorth(image) + support;
    return { id: image.id, score: Math.tanh(strength || image.closeness), weak: !real };
  };
}

/** The images as hits, best first. */
export function weigh(images: Evidence[], query: Query, leastCloseness: number): Hit[] {
  return inOrder(images.map(judgeAmong(images, query, leastCloseness)));
}
