/** Its message reads on from the column and the value: `"SKU" has "#N/A", which` … */
export class CellFault {
  constructor(readonly message: string) {}
}

/** UTF-8 that was once read as Windows text: "cafÃ©". */
const GARBLED = /[ÃÂ][\x80-\xbf]|Ã[ŸœŒ–‰„]|â€|(?:[ÐÑ][\x80-\xbf]){2}/;

const MAX_CELL_LENGTH = 200_000;
const AS_TYPED = 'If it is right, put an apostrophe before it';
const RETYPE = `Format the column as text and enter it again. ${AS_TYPED}`;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';

type Damage = [RegExp, string];

const DAMAGE: Damage[] = [
  [
    /^(#(N\/A|NV|[A-Z/0]{3,9}[!?])|#{3,}|Err:\d{3})$/,
    "is a spreadsheet's error value. Correct the formula, or empty the cell",
  ],
  [/^(N\/A|n\/a|NULL|null|NaN|nan)$/, `stands for no value. Empty the cell. ${AS_TYPED}`],
  [/^\d([.,]\d+)?[Ee]\+\d+$/, `is a number that a spreadsheet has rounded. ${RETYPE}`],
  [/^=([A-Z][A-Z.]+\(|\$?[A-Z]{1,2}\$?\d)/, `is a formula. Paste its value. ${AS_TYPED}`],
  [
    new RegExp(`${GARBLED.source}|\ufffd|^\\?{3}[? ]*$`),
    `has letters that a wrong encoding has spoiled. Enter it again. ${AS_TYPED}`,
  ],
  [/[^\P{Cc}\t\r\n]/u, 'holds an invisible control character. Enter it again'],
];

/** In a SKU or a variant. In a title these are ordinary. */
const CODE_DAMAGE: Damage[] = [
  [
    new RegExp(`^(\\d\\d?-${MONTH}(-\\d\\d)?|${MONTH}-\\d\\d)$`, 'i'),
    `looks like a code that a spreadsheet has made a date. ${RETYPE}`,
  ],
  [
    /^(\d{3,}\.00?|\d{1,3}(,\d{3}){2,})$/,
    `looks like a code that a spreadsheet has made a number. ${RETYPE}`,
  ],
];
const ALL_DAMAGE = [...DAMAGE, ...CODE_DAMAGE];

const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/**
 * Where lists are written with semicolons, Excel cuts a comma-separated line at each semicolon and
 * line break, quoted or not, so a formula could start there too. A bullet of plain words is none.
 */
const INNER_FORMULA = String.raw`'*[ "]*(?:[=+@]|-(?! [^(|!;\t\r\n]*(?:[;\t\r\n]|$)))`;
const INNER_START = new RegExp(String.raw`([;\t\r\n])(?=${INNER_FORMULA})`, 'g');
const INNER_GUARD = new RegExp(String.raw`([;\t\r\n])'(?=${INNER_FORMULA})`, 'g');
/** One that guards nothing, with the character after it. */
const INNER_APOSTROPHE = new RegExp(String.raw`[;\t\r\n]'(?!${INNER_FORMULA}|\d0s\b).`, 'g');
/** The apostrophe of "'90s denim" is never a guard. */
const DECADE = /^'\d0s\b/;
/** Opened and saved in a spreadsheet, these would come back as other numbers, or as dates. */
const FRAGILE = /^(0\d+|\d{12,}|\d+\.\d*0|\d+[Ee]\d+|\d\d?[-/]\d\d?([-/]\d{2,4})?)$/;
const TEXT_FORMULA = /^="((?:[^"]|"")*)"$/;
const INVISIBLE = /^[\u200b\u2060]+|(?<![\u200b\u2060])[\u200b\u2060]+$/g;

const tidy = (text: string): string =>
  text.replace(INVISIBLE, '').trim().replace(/\r\n?/g, '\n').normalize();

const needsGuard = (text: string): boolean =>
  FORMULA_START.test(text) ||
  text.search(INNER_START) >= 0 ||
  FRAGILE.test(text) ||
  tidy(text) !== text ||
  ALL_DAMAGE.some(([sign]) => sign.test(text));

/** Prose may start with an apostrophe of its own. A code, a number or a date hardly does. */
export type CellKind = 'prose' | 'code' | 'value';

/** Whether the cell alone shows that it starts with a guard. */
function isGuarded(cell: string, kind: CellKind): boolean {
  if (!cell.startsWith("'")) return false;
  const rest = cell.slice(1);
  if (rest.startsWith("'") || needsGuard(rest) || /^\d{3,}$/.test(rest)) return true;
  return kind !== 'prose' && !DECADE.test(cell);
}

/** A cell that no spreadsheet runs or alters, and that `readText` reads back exactly. */
export const writeText = (text: string, kind: CellKind): string =>
  needsGuard(text) || isGuarded(text, kind) ? `'${text.replace(INNER_START, "$1'")}` : text;

export const isMarked = (cell: string): boolean => /^'|^="|[;\t\r\n]'/.test(cell);

/** Whether the cell says that it is to be taken as it stands. */
export const isLiteral = (cell: string, kind: CellKind): boolean =>
  isGuarded(cell, kind) || TEXT_FORMULA.test(cell);

const AS_TEXT = 'Format the column as text and enter it again';
const DOUBTS = {
  error: "is a spreadsheet's error value. Correct the formula, or empty the cell",
  uncalculated: 'is a formula with no saved value. Open the workbook in a spreadsheet and save it',
  rounded: `is a number that the spreadsheet has rounded to 15 digits. ${AS_TEXT}`,
  date: `is a code that the spreadsheet has made a date or a time. ${AS_TEXT}`,
};

/** Why a workbook's cell may not hold what was typed into it. */
export type Doubt = keyof typeof DOUBTS;

export function faultOf(doubt: Doubt | undefined, kind: CellKind): CellFault | undefined {
  if (!doubt || (doubt === 'date' && kind !== 'code')) return undefined;
  return new CellFault(DOUBTS[doubt]);
}

/** A workbook says what each cell is, so its text is `asTyped`: nothing is guessed or guarded. */
export function readText(cell: string, kind: CellKind, asTyped = false): string | CellFault {
  if (cell.length > MAX_CELL_LENGTH) return new CellFault('is too long for any field. Shorten it');
  if (asTyped) return tidy(cell) && cell;
  // A spreadsheet drops the first guard of a cell that is edited, and leaves the inner ones.
  const trimmed = cell.trim().replace(INNER_GUARD, '$1');
  if (isGuarded(cell.trim(), kind)) return trimmed.slice(1);
  const text = tidy(trimmed);
  const literal = TEXT_FORMULA.exec(text)?.[1];
  if (literal !== undefined) return literal.replaceAll('""', '"').trim();
  const damage = (kind === 'code' ? ALL_DAMAGE : DAMAGE).find(([sign]) => sign.test(text));
  return damage ? new CellFault(damage[1]) : text;
}

/**
 * An edit can take away what a guard was for, and leave the guard. The stored text gives it away:
 * its export had a guard in such a place, or it is this very cell, imported once already.
 */
export function withoutLeftGuards(cell: string, stored: string, kind: CellKind): string {
  const exported = writeText(stored, kind);
  if (cell === exported) return cell;
  const withoutFirst = (text: string): string =>
    text.startsWith("'") && !DECADE.test(text) && !isGuarded(text, kind) ? text.slice(1) : text;
  const withoutInner = cell.replace(INNER_APOSTROPHE, (found) =>
    stored.includes(found) ? found : found.replace("'", ''),
  );

  const bare = withoutFirst(withoutInner);
  if (readText(bare, kind) === stored || stored.search(INNER_START) >= 0) return bare;
  return exported === stored ? cell : withoutFirst(cell);
}
