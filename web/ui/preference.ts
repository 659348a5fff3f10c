import { createStore, type Store } from './store';

// A browser may deny storage. A preference then lasts as long as the page.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`stillroom.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`stillroom.${name}`, value);
  } catch {
    return;
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(`stillroom.${name}`);
  } catch {
    return;
  }
}

/** A choice that this browser remembers. The first is the default. */
export function preference<const Choice extends string>(
  name: string,
  choices: [Choice, ...Choice[]],
): Store<Choice> {
  const store = createStore(choices.find((choice) => choice === recall(name)) ?? choices[0]);
  store.subscribe(() => remember(name, store.get()));
  return store;
}
