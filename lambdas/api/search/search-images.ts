import { searchImages } from '#contract/routes/search';
import { presentHit } from '#core/search/present-hit';
import { searchAssets } from '#core/search/search-assets';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  searchImages,
  ['table', 'index', 'models', 'usage'],
  async (ports, { caller, query, origin }) => {
    const found = await searchAssets(ports, caller, query);
    const results = found.results.map((hit) => presentHit(hit, origin));
    const { total, wordsOnly } = found;
    return { query: query.q, count: results.length, total, words_only: wordsOnly, results };
  },
);
