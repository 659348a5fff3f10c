import type { Settings } from '../../settings';
import type { Queues } from '../data/queues';
import type { Search } from '../data/search';
import type { Storage } from '../data/storage';

/** What stands behind the ports. */
export interface Resources {
  settings: Settings;
  storage: Storage;
  queues: Queues;
  search: Search;
}
