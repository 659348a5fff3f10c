import { JOB_KINDS } from '#contract/job-kinds';
import { URL_MAP_HEADER, urlMapLines, type MappedUrl } from '#contract/url-map';
import type { Using } from '#core/base/ports';
import type { Table } from '#core/base/ports/table';
import { randomToken } from '#core/base/secrets';
import { downloadFolder } from '#core/base/storage/blob-keys';
import { taskPages, writePages } from '#core/features/jobs/task-pages';
import { withoutUser } from '#core/features/url-sheets/source-url';
import type { UrlTask } from '#core/features/url-sheets/url-task';
import { permanentPath } from '#core/library/assets/addresses';
import { isInLibrary } from '#core/library/assets/asset-record';
import { readAssets } from '#core/library/assets/read-assets';
import { readUrlStates } from './report-page';
import type { UrlJob } from './url-job';

/** In the sheet's order, each URL once and as the sheet spells it. */
async function* mappedPages(table: Table, job: UrlJob): AsyncGenerator<MappedUrl[]> {
  const told = new Set<string>();
  let passed = 0;
  for await (const tasks of taskPages<UrlTask>(table, job)) {
    const ordinals = tasks.map(() => passed++);
    const ids = (await readUrlStates(table, job, ordinals)).map((row) => row?.data.id);
    const wanted = new Set(ids.filter((id) => id !== undefined));
    const images = (await readAssets(table, job.actor, [...wanted])).filter(isInLibrary);
    yield tasks.flatMap(({ url = '' }, at) => {
      const [old_url, image] = [withoutUser(url), images.find(({ id }) => id === ids[at])];
      if (!image || told.has(old_url)) return [];
      told.add(old_url);
      return { old_url, new_url: (job.origin ?? '') + permanentPath(image), image_id: image.id };
    });
  }
}

export async function writeMap(
  { table, downloads }: Using<'table' | 'downloads'>,
  job: UrlJob,
): Promise<UrlJob['files']> {
  const ids: string[] = [];
  async function* content(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(URL_MAP_HEADER);
    for await (const urls of mappedPages(table, job)) {
      ids.push(...urls.map(({ image_id }) => image_id));
      yield Buffer.from(urlMapLines(urls));
    }
  }
  const { name, contentType } = JOB_KINDS.url_import.map;
  const key = downloadFolder(job) + randomToken();
  await downloads.write(key, content(), contentType);
  await writePages(table, job, 'mapped', ids);
  return [{ key, name, size: (await downloads.sizeOf(key)) ?? 0, covers: ids.length }];
}
