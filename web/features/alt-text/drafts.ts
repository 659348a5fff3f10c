import { forget, recall, remember } from '../../ui/preference';

/** For a browser that denies storage. */
const inThisPage = new Map<string, string>();

const nameOf = (id: string): string => `alt-text-draft.${id}`;

/** What was typed for an image and not saved. It outlasts a skip, another screen and a reload. */
export function draftOf(id: string): string | undefined {
  return inThisPage.get(id) ?? recall(nameOf(id)) ?? undefined;
}

export function keepDraft(id: string, text: string): void {
  inThisPage.set(id, text);
  remember(nameOf(id), text);
}

export function dropDraft(id: string): void {
  inThisPage.delete(id);
  forget(nameOf(id));
}
