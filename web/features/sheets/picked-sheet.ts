import { MAX_SHEET_BYTES } from '#contract/limits';
import { formatBytes } from '../../ui/format';

export interface PickedSheet {
  /** Tells it from the same file, saved and picked again. */
  serial: number;
  file: File;
}

let picked = 0;

/**
 * Copies the bytes, so that what is imported is what was previewed, whatever happens to the file
 * on disk meanwhile. Rejects with a message that is fit to show.
 */
export async function holdSheet(file: File): Promise<PickedSheet> {
  if (file.size > MAX_SHEET_BYTES) {
    const limit = formatBytes(MAX_SHEET_BYTES);
    throw new Error(`${file.name} is larger than ${limit}. Split it into several sheets.`);
  }
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error(`${file.name} could not be read. Choose a CSV or .xlsx file.`, { cause });
  });
  return { serial: ++picked, file: new File([bytes], file.name) };
}
