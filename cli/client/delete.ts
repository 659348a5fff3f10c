import type { Stillroom } from '#sdk/stillroom';
import { CommandError, UsageError } from '../command-error';
import { connect } from '../connect';
import { hasCode } from '../explain';
import type { JsonOption } from './arguments';
import { failureOf } from './batch-failure';
import { BatchReport, type Outcome } from './batch-report';
import { inParallel } from './in-parallel';
import { canAsk, confirm } from './terminal/confirm';
import { warn } from './terminal/output';
import { counted } from './terminal/plain-text';

const NAMED_IN_QUESTION = 10;
const AT_ONCE = 4;

export interface DeleteOptions extends JsonOption {
  yes?: true;
}

async function nameOf(client: Stillroom, id: string): Promise<string> {
  try {
    const { path, filename } = await client.images.get(id);
    return path ?? filename;
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND')) return '(not found)';
    if (hasCode(error, 'FORBIDDEN')) return '';
    throw error;
  }
}

async function requireConsent(client: Stillroom, ids: string[]): Promise<void> {
  if (!canAsk()) throw new UsageError('Deleting is permanent. Without a terminal, pass --yes.');
  for (const id of ids.slice(0, NAMED_IN_QUESTION)) warn(`${id}  ${await nameOf(client, id)}`);
  if (ids.length > NAMED_IN_QUESTION) warn(`and ${ids.length - NAMED_IN_QUESTION} more`);
  const agreed = await confirm(`Delete ${counted(ids.length, 'image')} permanently?`);
  if (!agreed) throw new CommandError('Nothing was deleted.');
}

async function deleteOne(client: Stillroom, id: string): Promise<Outcome<'deleted'>> {
  try {
    await client.images.delete(id);
    return { status: 'deleted', id };
  } catch (error) {
    return { ...(await failureOf(client, error)), id };
  }
}

export async function deleteImages(given: string[], { yes, json }: DeleteOptions): Promise<void> {
  const client = connect();
  const ids = [...new Set(given)];
  if (!yes) await requireConsent(client, ids);
  const report = new BatchReport({ json, statuses: ['deleted'] });
  await report.cover(() =>
    inParallel(ids, AT_ONCE, async (id) => report.add(await deleteOne(client, id))),
  );
}
