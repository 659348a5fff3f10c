import { searchImages } from '#contract/routes/search';
import { presentPage } from '#core/features/search/result-page';
import { searchAssets } from '#core/features/search/search-by-text';
import { readAddressing } from '#core/library/assets/addresses';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  searchImages,
  ['table', 'index', 'models', 'usage'],
  async (ports, { caller, query, origin }) => {
    const found = await searchAssets(ports, caller, query);
    const addressing = await readAddressing(ports.table, caller, origin);
    const { reading, wordsOnly: words_only } = found;
    return { query: query.q, reading, words_only, ...presentPage(found, addressing) };
  },
);
