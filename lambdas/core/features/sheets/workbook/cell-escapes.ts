// A workbook spells what XML cannot hold as _xHHHH_, and so must escape a text that looks like that.
const ESCAPE = /_x([\da-f]{4})_/gi;
const NEEDS_ESCAPE = /_(?=x[\da-f]{4})|[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/giu;

export const unescapeText = (text: string): string =>
  text.replace(ESCAPE, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** For the content of an XML element. */
export const escapeText = (text: string): string =>
  text
    .replace(NEEDS_ESCAPE, (found) => {
      return `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    })
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
