import { recordId } from '#contract/scalars';
import type { Stillroom } from '#sdk/stillroom';
import { CommandError } from '../command-error';

const folded = (name: string): string => name.normalize().toLowerCase();

export function isId(nameOrId: string): boolean {
  return recordId.safeParse(nameOrId).success;
}

/** The id of the collection that has this id, or this name in any letter case. */
export async function findCollection(
  client: Stillroom,
  nameOrId: string,
): Promise<string | undefined> {
  const { collections } = await client.collections.list();
  const wanted = folded(nameOrId);
  return collections.find(({ id, name }) => id === wanted || folded(name) === wanted)?.id;
}

export async function requireCollection(client: Stillroom, nameOrId: string): Promise<string> {
  const id = await findCollection(client, nameOrId);
  if (id === undefined) throw new CommandError(`There is no collection "${nameOrId}".`);
  return id;
}
