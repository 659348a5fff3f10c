import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Database } from '#local/sqlite/database';
import { RECIPE } from '../graphs/graph-names';
import { modelFile, type ModelFolder } from '../model-folder';
import { publishFolder } from '../publish-folder';
import { SIGLIP2, TOKENIZER_FILE } from '../weights/pinned-models';

const VOCABULARY_FILE = 'vocabulary.sqlite';

export function vocabularyFolder(folder: ModelFolder): string {
  return join(folder.built, `siglip2-vocabulary-r${RECIPE}`);
}

/** Loaded as a tokenizer, SigLIP 2's 256,000 pieces take more memory than its text tower. */
export function writeVocabulary(folder: ModelFolder): Promise<void> {
  return publishFolder(vocabularyFolder(folder), async (draft) => {
    const definition = await readFile(modelFile(folder, SIGLIP2, TOKENIZER_FILE), 'utf8');
    const database = new Database(join(draft, VOCABULARY_FILE));
    // A file in WAL mode cannot be read in a folder that is read-only.
    database.exec(`
      PRAGMA journal_mode = DELETE;
      CREATE TABLE pieces (piece TEXT PRIMARY KEY, id INTEGER NOT NULL) WITHOUT ROWID`);
    database.run(
      `INSERT INTO pieces SELECT key, value FROM json_each(?, '$.model.vocab')`,
      definition,
    );
    database.close();
  });
}

/** The id of each piece of text that SigLIP 2 knows, looked up on disk. */
export class Vocabulary {
  readonly #database: Database;

  constructor(folder: ModelFolder) {
    this.#database = new Database(join(vocabularyFolder(folder), VOCABULARY_FILE), 'read');
    // It never changes, so one transaction spares every look-up its locks.
    this.#database.exec('BEGIN');
  }

  idOf(piece: string): number | undefined {
    return this.#database.get<{ id: number }>('SELECT id FROM pieces WHERE piece = ?', piece)?.id;
  }

  close(): void {
    this.#database.close();
  }
}
