import { useState } from 'react';
import type { Asset } from '#sdk/types';

export interface Selection {
  ids: ReadonlySet<string>;
  toggle: (id: string) => void;
  /** Adds everything from the asset last toggled to this one. */
  extendTo: (id: string) => void;
  replace: (ids: Iterable<string>) => void;
}

/** Starts afresh when `scope` changes, so that nothing out of sight stays selected. */
export function useSelection(assets: Asset[], scope: string): Selection {
  const empty = { scope, ids: new Set<string>(), anchor: '' };
  const [state, setState] = useState(empty);
  if (state.scope !== scope) setState(empty);

  function toggle(id: string) {
    const ids = new Set(state.ids);
    if (!ids.delete(id)) ids.add(id);
    setState({ scope, ids, anchor: id });
  }

  function extendTo(id: string) {
    const order = assets.map((asset) => asset.id);
    const anchor = order.includes(state.anchor) ? state.anchor : id;
    const from = order.indexOf(anchor);
    const to = order.indexOf(id);
    const range = order.slice(Math.min(from, to), Math.max(from, to) + 1);
    setState({ scope, anchor, ids: new Set([...state.ids, ...range]) });
  }

  return {
    ids: state.ids,
    toggle,
    extendTo,
    replace: (ids) => setState({ ...empty, ids: new Set(ids) }),
  };
}
