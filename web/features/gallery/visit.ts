import { createContext, use } from 'react';
import { Stillroom } from '#sdk/stillroom';
import { createStore, type Store } from '../../ui/store';

/** One tab's stay at one link. */
export interface Visit {
  galleries: Stillroom['galleries'];
  token: string;
  /** From the password, if the link has one. It lasts as long as the tab. */
  pass: Store<string | undefined>;
}

// A browser may deny storage. The pass then lasts as long as the page.
function storedPass(key: string): Store<string | undefined> {
  const pass = createStore<string | undefined>(undefined);
  try {
    pass.set(sessionStorage.getItem(key) ?? undefined);
  } catch {
    return pass;
  }
  pass.subscribe(() => {
    try {
      sessionStorage.setItem(key, pass.get() ?? '');
    } catch {
      return;
    }
  });
  return pass;
}

export function startVisit(token: string): Visit {
  const { galleries } = new Stillroom({ url: location.origin });
  return { galleries, token, pass: storedPass(`stillroom.pass.${token}`) };
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = use(VisitContext);
  if (!visit) throw new Error('useVisit is for the gallery');
  return visit;
}
