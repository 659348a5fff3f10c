import type { Match } from '#contract/match';
import { stemOf } from '#core/base/words';
import { metadataOf, type AssetRecord } from '#core/library/assets/asset-record';
import { colorFit } from '#core/library/imaging/color/palette';
import { HOLD_EVERY_WORD, type Lookup, type Showing } from './lookups';
import type { Query } from './query';

/** All that speaks for one image. */
export interface Evidence {
  id: string;
  /** To the query's meaning. */
  closeness: number;
  foundBy: Set<Showing>;
  /** How many of the query's words it holds. Small ones count only if it holds them all. */
  wordsHeld: number;
  /** How far it has the colours that the query names, each from 0 to 1, summed. */
  colorFit: number;
}

export interface Found {
  lookup: Lookup;
  ids: string[];
}

/** Until an image's palette has been read, holding a colour's name is taken for this much of a fit. */
const LIKELY_COLOR_FIT = 0.5;

/** Collects the evidence for one query, image by image. */
export class EvidenceBook {
  readonly images = new Map<string, Evidence>();

  constructor(private readonly query: Query) {}

  about(id: string): Evidence {
    let image = this.images.get(id);
    if (!image) {
      image = { id, closeness: 0, foundBy: new Set(), wordsHeld: 0, colorFit: 0 };
      this.images.set(id, image);
    }
    return image;
  }

  noteFound({ lookup: { shows, terms }, ids }: Found): void {
    const { words, colors } = this.query;
    const colorsNamed = colors.filter((color) => terms.flat().includes(stemOf(color))).length;
    const held = shows === 'one' ? 1 : HOLD_EVERY_WORD.includes(shows) ? words.size : 0;
    for (const id of ids) {
      const image = this.about(id);
      image.foundBy.add(shows);
      // The lookup of given words may have been too full to say so.
      if (shows === 'title' || shows === 'heading') image.foundBy.add('given');
      if (held === 0) continue;
      image.wordsHeld = Math.min(image.wordsHeld + held, words.size);
      image.colorFit = Math.max(image.colorFit, LIKELY_COLOR_FIT * colorsNamed);
    }
  }

  /** It answers the whole query, in a way that no lookup has found. */
  noteAnswer(id: string, shows: Showing): void {
    const image = this.about(id);
    image.foundBy.add(shows);
    image.wordsHeld = Math.max(this.query.words.size, 1);
  }

  /** The most that can speak for an image which a full answer had no room for. */
  beyond({ lookup: { shows }, ids }: Found): Evidence {
    // Those with the most words came first. For one that holds them all, another lookup speaks.
    const wordsHeld = Math.min(this.about(ids.at(-1) ?? '').wordsHeld, this.query.words.size - 1);
    return { id: '', closeness: 0, foundBy: new Set([shows]), wordsHeld, colorFit: 0 };
  }

  /** The same for one past the last neighbour. If it held every word, a lookup would speak for it. */
  beyondNeighbours(closeness: number): Evidence {
    const wordsHeld = Math.max(this.query.words.size - 1, 0);
    const colorFit = LIKELY_COLOR_FIT * Math.min(this.query.colors.length, wordsHeld);
    return { id: '', closeness, foundBy: new Set(), wordsHeld, colorFit };
  }

  /** What only the asset itself can tell: how much of each colour it has, and every word it holds. */
  noteRead(asset: AssetRecord, matches: Match[]): void {
    const image = this.about(asset.id);
    // The palette of a product shot is the product's. That of a scene says little about a black dog in it.
    const palette = (metadataOf(asset).product_category && asset.picture?.palette) || [];
    const held = matches.flatMap(({ words }) => words);
    const telling = held.filter((word) => this.query.words.get(stemOf(word))?.weight === 'telling');
    const { length } = held.length === this.query.words.size ? held : telling;
    image.wordsHeld = Math.max(image.wordsHeld, length);
    image.colorFit = this.query.colors.reduce((sum, color) => sum + colorFit(palette, color), 0);
  }
}
