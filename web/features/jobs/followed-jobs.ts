import { createContext, use } from 'react';
import { createStore, type Store } from '../../ui/store';

export interface FollowedJob {
  id: string;
  /** Its end has been acted on, so a reload must not save its files again. */
  settled: boolean;
}

// Kept for this tab alone, so that two tabs never save the same download. A browser may deny
// storage, and a job is then followed for as long as the page lasts.

function recallJobs(key: string): FollowedJob[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '[]') as FollowedJob[];
  } catch {
    return [];
  }
}

function rememberJobs(key: string, jobs: FollowedJob[]): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(jobs));
  } catch {
    return;
  }
}

/** The jobs that were started here and have not been dismissed, oldest first. */
export class FollowedJobs {
  readonly list: Store<FollowedJob[]>;
  /** The id of a job that the screen shows by itself, and the tray therefore does not. */
  readonly onScreen = createStore<string | null>(null);

  constructor(workspace: string) {
    const key = `stillroom.jobs.${workspace}`;
    this.list = createStore(recallJobs(key));
    this.list.subscribe(() => rememberJobs(key, this.list.get()));
  }

  /** Those that have ended make way, so that the tray does not grow over the screen. The log still has them. */
  follow(id: string): void {
    this.list.set([...this.#without(id).filter(({ settled }) => !settled), { id, settled: false }]);
  }

  /** True the first time only. */
  settle(id: string): boolean {
    const jobs = this.list.get();
    if (!jobs.some((job) => job.id === id && !job.settled)) return false;
    this.list.set(jobs.map((job) => (job.id === id ? { id, settled: true } : job)));
    return true;
  }

  /** Keeps it from the tray until the answer is called, and for good if it has ended by then. */
  showOnScreen(id: string): () => void {
    this.onScreen.set(id);
    return () => {
      this.onScreen.set(null);
      if (this.list.get().some((job) => job.id === id && job.settled)) this.dismiss(id);
    };
  }

  dismiss(id: string): void {
    this.list.set(this.#without(id));
  }

  #without(id: string): FollowedJob[] {
    return this.list.get().filter((job) => job.id !== id);
  }
}

export const FollowedJobsContext = createContext<FollowedJobs | null>(null);

export function useFollowedJobs(): FollowedJobs {
  const jobs = use(FollowedJobsContext);
  if (!jobs) throw new Error('useFollowedJobs needs a JobsProvider above it');
  return jobs;
}
