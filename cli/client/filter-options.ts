import { type Command, Option } from 'commander';
import * as z from 'zod';
import { isListFilter, isTextFilter } from '#contract/filter-values';
import { filters } from '#contract/filters';
import type { Stillroom } from '#sdk/stillroom';
import { each, jsonOption, parserOf } from './arguments';
import { requireCollections } from './collections';

export type FilterParams = z.input<typeof filters>;

const NAMES = filters.keyof().options.filter((name) => !/^(min|max)_[wh]$/.test(name));

const KINDS: [placeholder: string, names: RegExp][] = [
  ['date', /_(from|to|since)$/],
  ['px', /_(width|height)$/],
  ['ratio', /_ratio$/],
];

type Name = (typeof NAMES)[number];

/** As a list, text with a comma is one value, for `list` as it is for `delete`. */
function isList(name: Name, given: string, earlier?: unknown): boolean {
  return (
    isListFilter(name) && (earlier !== undefined || (isTextFilter(name) && given.includes(',')))
  );
}

function optionFor(name: Name): Option {
  const flag = `--${name.replaceAll('_', '-')}`;
  if (name === 'collection') {
    return new Option(`${flag} <name|id>`, 'One or several.').argParser(each(String));
  }
  const schema: z.ZodType = filters.shape[name].unwrap();
  const [kind = 'value'] = KINDS.find(([, names]) => names.test(name)) ?? [];
  const option = new Option(`${flag} <${kind}>`, schema.description);
  const choices = z.toJSONSchema(schema, { io: 'input' }).anyOf?.[0]?.enum;
  if (choices) option.choices(choices.map(String));
  return option.argParser((given, earlier?: string | string[]) => {
    const value = isList(name, given, earlier) ? [earlier ?? [], given].flat() : given;
    parserOf(schema)(value);
    return value;
  });
}

/** A command that takes every filter of the API, under its own name with hyphens. */
export function filteringCommand(program: Command, name: string): Command {
  const command = program.command(name);
  // Help lists the groups in the order of their first options.
  command.addOption(jsonOption());
  for (const filter of NAMES) command.addOption(optionFor(filter).helpGroup('Filters:'));
  return command;
}

/** The filters among a command's options. The API reads numbers and flags from text. */
export function givenFilters(options: object): FilterParams {
  const values = new Map<string, unknown>(Object.entries(options));
  const given = NAMES.map((name) => [name, values.get(optionFor(name).attributeName())]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined)) as FilterParams;
}

/** With the collections' names turned into their ids. */
export async function resolveFilters(
  client: Stillroom,
  given: FilterParams,
): Promise<FilterParams> {
  if (given.collection === undefined) return given;
  return { ...given, collection: await requireCollections(client, [given.collection].flat()) };
}
