import { recordId } from '#contract/scalars';
import type { Stillroom } from '#sdk/stillroom';
import type { Collection } from '#sdk/types';
import { CommandError } from '../command-error';

const folded = (name: string): string => name.normalize().toLowerCase();

export function isId(nameOrId: string): boolean {
  return recordId.safeParse(nameOrId).success;
}

function idAmong(collections: Collection[], nameOrId: string): string | undefined {
  const wanted = folded(nameOrId.trim());
  return collections.find(({ id, name }) => id === wanted || folded(name) === wanted)?.id;
}

const noSuch = (nameOrId: string): never => {
  throw new CommandError(`There is no collection "${nameOrId}".`);
};

/** The id of the collection that has this id, or this name in any letter case. */
export async function findCollection(
  client: Stillroom,
  nameOrId: string,
): Promise<string | undefined> {
  return idAmong((await client.collections.list()).collections, nameOrId);
}

export async function requireCollection(client: Stillroom, nameOrId: string): Promise<string> {
  return (await findCollection(client, nameOrId)) ?? noSuch(nameOrId);
}

/** A comma separates two of them, unless it is part of a collection's name. */
export async function requireCollections(client: Stillroom, given: string[]): Promise<string[]> {
  const { collections } = await client.collections.list();
  return given.flatMap(
    (text) =>
      idAmong(collections, text) ??
      text.split(',').map((part) => idAmong(collections, part) ?? noSuch(part.trim())),
  );
}
