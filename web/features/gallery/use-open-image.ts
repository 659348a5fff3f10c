import { useCallback } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';

interface OpenImage {
  id: string | null;
  open: (id: string) => void;
  step: (id: string) => void;
  close: () => void;
}

/** The lightbox is one step in the history, however many images it shows. */
export function useOpenImage(): OpenImage {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  return {
    id: params.get('image'),
    // It stays the same from step to step, so that the tiles are not rendered again.
    open: useCallback(
      (image) => void navigate(`?image=${image}`, { state: 'from-grid', flushSync: true }),
      [navigate],
    ),
    step: (image) => setParams({ image }, { state, replace: true, flushSync: true }),
    close() {
      if (state === 'from-grid') void navigate(-1);
      else setParams({}, { replace: true });
    },
  };
}
