import type { Selection } from '#contract/job';
import type { Using } from '#core/base/ports';
import { MOST_NEIGHBOURS } from '#core/base/ports/search-index';
import { PublicError } from '#core/base/public-error';
import { resultCap, type Scope } from '#core/library/access/scope';
import { SEARCH_DEPTH } from './gather-evidence';
import { readQuery } from './read-query';
import { isWanted, offered, type Hit } from './result-page';
import { rankByText } from './search-by-text';

type Search = Omit<Selection, 'ids' | 'except'> & { q: string };

const pastKeyLimit = (cap: number): PublicError =>
  new PublicError(
    'FORBIDDEN',
    `More images match than this API key may find: its search.maxResults is ${cap}. ` +
      'Narrow the search, select by filters alone, or start the job in the app or with a key that may find more.',
  );

const modelAway = (): PublicError =>
  new PublicError(
    'MODEL_UNAVAILABLE',
    'The search model could not be asked, so the matches by meaning are not known. ' +
      'Try again when it is back, or set words_only to cover what the words match.',
  );

const tooBroad = (weaker: boolean): PublicError =>
  new PublicError(
    'REQUEST_TOO_LARGE',
    'So many images come close to this search that its matches cannot all be found. ' +
      `Narrow it with filters${weaker ? ', or leave the weaker matches out' : ''}.`,
  );

/**
 * The ids of all that a search matches, however far past its last page, or else more than `most` of
 * them. Where they cannot be known, or not by this scope, it refuses.
 */
export async function everyMatch(
  ports: Using<'table' | 'index' | 'models'>,
  scope: Scope,
  { q, filters = {}, weaker = false, words_only = false }: Search,
  most: number,
): Promise<string[]> {
  const { sought, negations } = readQuery(q);
  const needsMeaning = !words_only && (weaker || sought.kind !== 'code' || negations.length > 0);
  const depths = [
    SEARCH_DEPTH,
    { ...SEARCH_DEPTH, terms: most + 1, neighbours: 10 * SEARCH_DEPTH.neighbours },
    { ...SEARCH_DEPTH, terms: most + 1, neighbours: MOST_NEIGHBOURS },
  ];
  let shown: Hit[] | undefined;

  for (const depth of depths) {
    const asked = words_only ? { ...depth, neighbours: 0 } : depth;
    const { hits, beyond, wordsOnly } = await rankByText(ports, scope, q, filters, asked);
    if (wordsOnly && needsMeaning && (await ports.index.hasVectors(scope.workspace))) {
      throw modelAway();
    }
    // More evidence can move the line between real and weak, but not for what the search shows.
    shown ??= offered(scope, hits, true);
    const settled = new Set(shown.map(({ id }) => id));
    const ids = [...shown, ...hits.filter(({ id }) => !settled.has(id))]
      .filter((hit) => isWanted(hit, weaker))
      .map(({ id }) => id);
    if (ids.length > resultCap(scope)) throw pastKeyLimit(resultCap(scope));
    if (ids.length > most || !isWanted(beyond, weaker)) return ids;
  }
  throw tooBroad(weaker);
}
