import { type Command, Option } from 'commander';
import { SORTS, type Sort } from '#contract/filter-values';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { Stillroom } from '#sdk/stillroom';
import type { SavedSearch } from '#sdk/types';
import { CommandError } from '../command-error';
import { connect } from '../connect';
import { jsonOption, parseCount, parseLabel, type JsonOption } from './arguments';
import { filteringCommand, givenFilters, resolveFilters } from './filter-options';
import { printImages } from './list';
import { printMatches, SEARCH_LIMIT } from './search';
import { print, printJson, printJsonArray, warn } from './terminal/output';
import { type Columns, printTable } from './terminal/table';

const COLUMNS: Columns<SavedSearch> = {
  ID: ({ id }) => id,
  SHARED: ({ shared }) => (shared ? 'yes' : 'no'),
  NAME: ({ name }) => name,
  QUERY: ({ q }) => q,
  FILTERS: ({ filters }) => (Object.keys(filters).length > 0 ? JSON.stringify(filters) : null),
};

const folded = (name: string): string => name.normalize().toLowerCase();

/** The one that has this id, or this name in any letter case. */
export async function requireSavedSearch(
  client: Stillroom,
  nameOrId: string,
): Promise<SavedSearch> {
  const wanted = folded(nameOrId);
  const { saved_searches: all } = await client.savedSearches.list();
  const found = all.filter(({ id, name }) => id === wanted || folded(name) === wanted);
  if (!found[0]) throw new CommandError(`There is no saved search "${nameOrId}".`);
  if (found.length === 1) return found[0];
  const ids = found.map(({ id }) => id).join(', ');
  throw new CommandError(`Several saved searches are called "${nameOrId}". Give an id: ${ids}.`);
}

async function list({ json }: JsonOption): Promise<void> {
  const { saved_searches: all } = await connect().savedSearches.list();
  if (json) return printJsonArray(all);
  if ((await printTable(COLUMNS, all)) === 0) warn('No saved searches.');
}

interface SaveOptions extends JsonOption {
  sort?: Sort;
  weaker?: true;
  shared?: true;
}

async function save(name: string, words: string[], options: SaveOptions): Promise<void> {
  const { sort, weaker, shared, json } = options;
  const client = connect();
  const filters = await resolveFilters(client, givenFilters(options));
  const q = words.join(' ') || undefined;
  const saved = await client.savedSearches.create({ name, q, filters, sort, weaker, shared });
  await (json ? printJson(saved) : print(saved.id));
}

async function run(nameOrId: string, options: JsonOption & { limit?: number }): Promise<void> {
  const client = connect();
  const { q, filters, sort, weaker } = await requireSavedSearch(client, nameOrId);
  await (q === null
    ? printImages(client, { ...filters, sort }, options)
    : printMatches(client, { ...filters, q, weaker }, { limit: SEARCH_LIMIT, ...options }));
}

async function update(
  nameOrId: string,
  { json, ...changes }: JsonOption & { name?: string; shared?: boolean },
): Promise<void> {
  const client = connect();
  const { id } = await requireSavedSearch(client, nameOrId);
  const saved = await client.savedSearches.update(id, changes);
  await (json ? printJson(saved) : printTable(COLUMNS, [saved]));
}

async function remove(nameOrId: string, { json }: JsonOption): Promise<void> {
  const client = connect();
  const answer = await client.savedSearches.delete((await requireSavedSearch(client, nameOrId)).id);
  await (json ? printJson(answer) : print(`${answer.message}.`));
}

export function addSavedSearchCommands(program: Command): void {
  const searches = program.command('saved-searches').description('save, share and run searches');
  const onOne = (name: string): Command =>
    searches
      .command(name)
      .argument('<search>', 'its name or id', parseLabel)
      .addOption(jsonOption());

  searches
    .command('list')
    .description("list this key's saved searches, and the shared ones")
    .addOption(jsonOption())
    .action(list);

  filteringCommand(searches, 'create')
    .description('save words, filters or both, and print the id')
    .argument('<name>', 'what to call it', parseLabel)
    .argument('[words...]', 'what to search for')
    .addOption(new Option('--sort <order>', 'the order, if it has no words').choices(SORTS))
    .option('--weaker', 'go on past the real matches, to the weaker ones')
    .option('--shared', 'show it to the workspace')
    .action(save);

  onOne('run')
    .description('print the images that it finds now')
    .option('-n, --limit <n>', 'the most images to print', parseCount(MAX_SEARCH_MATCHES))
    .action(run);

  onOne('update')
    .description('rename it, or say who sees it')
    .option('--name <name>', 'its new name', parseLabel)
    .option('--shared', 'show it to the workspace')
    .option('--no-shared', 'show it to its maker alone')
    .action(update);

  onOne('delete').description('delete it; no image is touched').action(remove);
}
