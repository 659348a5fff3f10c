import { preference } from '../../ui/preference';

/** Choosing a tab chooses it in every sample. */
export const language = preference('language', ['cURL', 'JavaScript', 'Python']);

export type Language = ReturnType<typeof language.get>;
