import type { Filters } from '#contract/filters';
import type { FileBytes } from '#core/base/file-bytes';
import type { Using } from '#core/base/ports';
import { ModelRefusalError, ModelUnavailableError } from '#core/base/ports/models';
import { PublicError } from '#core/base/public-error';
import type { Caller } from '#core/library/access/caller';
import { indexFilter } from '#core/library/finding/index-filter';
import { settleCommas } from '#core/library/finding/settle-commas';
import { developFile, opaquePreview } from '#core/library/imaging/develop-file';
import { checkSize } from '#core/library/imaging/image-errors';
import { rankByLikeness } from './find-similar';
import { SEARCH_DEPTH } from './gather-evidence';
import { resultPage, type Paging, type ResultPage } from './result-page';

/** By the way that an upload takes, so that a picture finds its own copy first. */
async function vectorOf(
  { models }: Using<'models'>,
  { workspace }: Caller,
  bytes: FileBytes,
): Promise<Float32Array> {
  const { picture, preview } = await developFile(workspace, bytes);
  try {
    return (await models.embedImage(await opaquePreview(preview, picture))).vector;
  } catch (error) {
    if (error instanceof ModelRefusalError) {
      throw new PublicError('TOO_COMPLEX', 'The search model declined this picture.');
    }
    if (!(error instanceof ModelUnavailableError)) throw error;
    throw new PublicError(
      'MODEL_UNAVAILABLE',
      'Searching by a picture needs the search model, which is not available at the moment.',
      { retryAfterSeconds: 10 },
    );
  }
}

export async function searchByPicture(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  bytes: FileBytes,
  { top_k, offset, weaker, ...filters }: Filters & Paging,
): Promise<ResultPage> {
  checkSize(bytes.length);
  const filter = indexFilter(caller, await settleCommas(ports, caller, filters));
  const vector = await vectorOf(ports, caller, bytes);
  const ranking = await rankByLikeness(ports, filter, { vector }, SEARCH_DEPTH.neighbours);
  return resultPage(ports.table, caller, ranking, { top_k, offset, weaker });
}
