import { Parser } from 'htmlparser2';
import { cut } from '#core/base/cut-text';

const UNSHOWN = /^(script|style|title|template|iframe|svg)$/;
const BLOCKS = /^(p|div|br|hr|li|[uod]l|d[dt]|h[1-6]|table|tr|blockquote|section|article|pre)$/;
const CELLS = /^t[dh]$/;

/** What a browser would show of it, with a line for each paragraph. */
export function plainTextOf(html: string): string {
  let [text, unshown] = ['', 0];
  const onTag = (depth: number) => (name: string) => {
    if (UNSHOWN.test(name)) unshown += depth;
    else if (BLOCKS.test(name)) text += '\n';
    else if (CELLS.test(name)) text += ' ';
  };
  new Parser({
    onopentagname: onTag(1),
    onclosetag: onTag(-1),
    ontext(words) {
      if (unshown === 0) text += words.replace(/[\s\p{Cc}]/gu, ' ');
    },
  }).end(html);
  const lines = text.split('\n').map((line) => line.replace(/ +/g, ' ').trim());
  return lines.filter(Boolean).join('\n');
}

/** Shopify allows longer texts than a field here does, and that is no reason to lose an image. */
export function cutTo(length: number, text: string): string {
  return text.length <= length ? text : `${cut(text, length - 1)}…`;
}
