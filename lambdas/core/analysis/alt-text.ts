import type { Findings } from '../ports/models';

/** The usual advice, since a listener cannot skim. */
const LONGEST = 125;
const PREAMBLE = /^(?:this is )?(?:an?|the) (?:image|photo|photograph|picture) (?:of|showing) /i;
const SENTENCE_END = /(?<=\p{Ll}{3}[.!?])\s/u;
const CLAUSE_START = /[,;:]\s|\s(?:and|while|that|which)\s/g;

function shortened(text: string): string {
  if (text.length <= LONGEST) return text;
  const start = text.slice(0, LONGEST);
  const clause = [...start.matchAll(CLAUSE_START)].at(-1)?.index ?? 0;
  const end = clause > LONGEST / 3 ? clause : start.lastIndexOf(' ');
  return `${start.slice(0, end).replace(/(?:,|\s(?:and|is|are))+$/, '')}.`;
}

/** A model that wrote only a description gives its first sentence as alt text. */
export function withAltText(findings: Findings): Findings {
  if (findings.alt_text || !findings.description) return findings;
  const [sentence = ''] = findings.description.replace(PREAMBLE, '').split(SENTENCE_END, 1);
  const text = shortened(sentence);
  return { ...findings, alt_text: text.charAt(0).toUpperCase() + text.slice(1) };
}
