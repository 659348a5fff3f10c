import type { AiFields } from '#contract/ai-fields';
import { LOGIT_SCALE, type Fit } from '../fields/question';
import type { Label } from './labels';
import { PEOPLE } from './people';
import { ACTIVITIES, GRAPHICS, MATERIALS, PATTERNS, PLACES } from './scenes';
import { THINGS } from './things';

/** Labels that compete with each other. */
interface Facet {
  labels: Label[];
  /** Some label always fits best. It says nothing until its cosine is this far above unrelated. */
  floor: number;
  /** The share of a softmax that a tag needs, from all the labels that imply it. */
  confidence: number;
}

/** An animal is often small in the frame, and outscored by the toy or the ground beside it. */
const ANIMALS = THINGS.filter(({ tags }) => tags.includes('animal'));

const asRivals = (labels: Label[]): Label[] => labels.map(({ caption }) => ({ caption, tags: [] }));

const FACETS = {
  goods: { labels: THINGS, floor: 0.035, confidence: 0.5 },
  things: { labels: THINGS, floor: 0.06, confidence: 0.5 },
  people: { labels: PEOPLE, floor: 0.03, confidence: 0.65 },
  // A dog at play would pass for the child that it is most like.
  peopleWithAnimals: { labels: [...PEOPLE, ...asRivals(ANIMALS)], floor: 0.03, confidence: 0.65 },
  animals: { labels: [...ANIMALS, ...asRivals(PEOPLE)], floor: 0.05, confidence: 0.75 },
  places: { labels: PLACES, floor: 0.045, confidence: 0.6 },
  activities: { labels: ACTIVITIES, floor: 0.075, confidence: 0.55 },
  materials: { labels: MATERIALS, floor: 0.05, confidence: 0.75 },
  patterns: { labels: PATTERNS, floor: 0.06, confidence: 0.8 },
  graphics: { labels: GRAPHICS, floor: 0.04, confidence: 0.45 },
} satisfies Record<string, Facet>;

/** A tag that has no rival at all may fall this far short of the floor. */
const UNRIVALLED = { share: 0.9, allowance: 0.015 };

const LABELS = Object.values(FACETS).flatMap(({ labels }) => labels);

export const TAG_CAPTIONS = LABELS.map(({ caption }) => caption);

/** The likeliest first, and each before the broader ones that it implies. */
function tagsFrom(facet: Facet, fitOf: Fit): string[] {
  const ranked = facet.labels
    .map(({ caption, tags }) => ({ tags, fit: fitOf(caption) }))
    .sort((a, b) => b.fit - a.fit);
  const weigh = (labels: typeof ranked) =>
    labels.reduce((sum, { fit }) => sum + Math.exp(LOGIT_SCALE * fit), 0);
  const total = weigh(ranked);
  const holds = (tag: string, fit: number): boolean => {
    const share = weigh(ranked.filter(({ tags }) => tags.includes(tag))) / total;
    return share >= (fit >= facet.floor ? facet.confidence : UNRIVALLED.share);
  };
  return ranked
    .filter(({ fit }) => fit >= facet.floor - UNRIVALLED.allowance)
    .flatMap(({ tags, fit }) => tags.filter((tag) => holds(tag, fit)));
}

function facetsFor(fields: AiFields, showsAnimal: boolean): Facet[] {
  const { content_type: type, product_category: category } = fields;
  if (category) return [FACETS.goods, FACETS.materials, FACETS.patterns];
  if (type === 'screenshot' || type === 'diagram') return [FACETS.graphics];
  if (type !== 'photo') return [FACETS.things, FACETS.graphics];
  const people = showsAnimal ? FACETS.peopleWithAnimals : FACETS.people;
  return [people, FACETS.animals, FACETS.things, FACETS.activities, FACETS.places];
}

/**
 * Tags are searched, so a wrong one costs more than a missing one. Each kind of picture is asked
 * only what makes sense: a packshot has no setting, and a diagram no material.
 */
export function readTags(fitOf: Fit, fields: AiFields): string[] {
  const showsAnimal = tagsFrom(FACETS.animals, fitOf).length > 0;
  const found = facetsFor(fields, showsAnimal).flatMap((facet) => tagsFrom(facet, fitOf));
  const kind = fields.product_category ?? fields.content_type ?? 'image';
  // Nearly everything is a photo, so that is worth saying only when there is nothing else.
  const known = ['photo', 'image'].includes(kind) && found.length > 0 ? [] : [inWords(kind)];
  return [...new Set([...known, ...found])];
}

/** Leaves out the tags that others imply: "dog" says "animal". */
export function narrowest(tags: string[]): string[] {
  const implied = LABELS.flatMap(({ tags: [own = '', ...broader] }) =>
    tags.includes(own) ? broader.filter((tag) => tag !== own) : [],
  );
  return tags.filter((tag) => !implied.includes(tag));
}

export function inWords(value: string): string {
  return value.replace(/(?<!^t)-/g, ' ');
}
