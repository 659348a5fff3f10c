import { MAX_SOURCE_URL_LENGTH } from '#contract/limits';

const MAX_SHOWN_LENGTH = 500;
/** The parameters by which signed and keyed URLs usually prove a right. */
const SECRET_VALUE =
  /([?&;#][\w.-]{0,40}(?:token|sig|signature|secret|pass|password|pwd|credential|(?:api|access)[_-]?key(?:id)?|auth|authorization|hmac)_*=|[?&]key=)[^&\s"]+/gi;

export const looksLikeUrl = (cell: string): boolean => /^https?:\/\//i.test(cell);

/** Some feeds put all of a product's images in one cell. */
export const urlsIn = (cell: string): string[] =>
  cell
    .split(/(?<=[\s,;|])(?=https?:\/\/)/i)
    .map((url, at, all) => (at < all.length - 1 ? url.trimEnd().replace(/[,;|]$/, '') : url).trim())
    .filter(Boolean);

/** Why this cannot be fetched, if it cannot. */
export function urlFault(url: string): string | undefined {
  if (url.length > MAX_SOURCE_URL_LENGTH)
    return `The URL is over ${MAX_SOURCE_URL_LENGTH.toLocaleString('en')} characters long.`;
  if (!looksLikeUrl(url)) return 'This is not a URL that starts with http:// or https://.';
  return URL.canParse(url) && !/[\0\p{Surrogate}]/u.test(url)
    ? undefined
    : 'This is not a valid URL.';
}

/** The same for each spelling of one request. */
export const requestOf = (url: string): string => Object.assign(new URL(url), { hash: '' }).href;

/** Less its user name and password. In a URL that cannot be read, those may end at any `@`. */
export function withoutUser(url: string): string {
  const isRead = looksLikeUrl(url) && URL.canParse(url);
  return url.replace(isRead ? /^(\w+:\/+)[^/\\?#]*@/ : /^(\w+:\/+)?.*@/s, '$1');
}

/** For a report. */
export function shownUrl(url: string): string {
  return withoutUser(url)
    .slice(0, MAX_SHOWN_LENGTH)
    .replace(SECRET_VALUE, '$1…')
    .replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
}

/** For a message that quotes cells. It cuts them short, perhaps within a password, so none stays. */
export function withoutUrls(message: string): string {
  return message.replace(/\b(https?:\/\/)[^\s"]*/gi, '$1…');
}
