const MAX_LENGTH = 300;

/** A stop that is followed by a new sentence, and does not end an initial or a title. */
const SENTENCE_END = /(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|St|Mt|No|vs))[.!?]["”]?(?=\s+["“]?\p{Lu})/u;
const PREAMBLE =
  /^(?:caption:|in (?:this|the) (?:image|photo|picture),? (?:we can see|i can see|there (?:is|are))|(?:this|the) (?:image|photo|picture) (?:shows|depicts|features))\s+/i;
const CLAUSE_START = /[,;:]\s|\s(?:and|with|while|that|which|in|on|at)\s/g;

export function hasFinishedSentence(text: string): boolean {
  return SENTENCE_END.test(text) || /\S\s*\n/.test(text);
}

/** The first sentence of a model's answer, or nothing if it holds no words. */
export function tidySentence(answer: string, { cutOff = false } = {}): string | undefined {
  const line = answer.trim().split('\n', 1).join().replace(/\*+/g, '').replace(/\s+/g, ' ');
  const end = SENTENCE_END.exec(line);
  let sentence = end ? line.slice(0, end.index + end[0].length) : line;

  const unfinished = cutOff && !hasFinishedSentence(answer) && !/[.!?]["”]?$/.test(sentence);
  sentence = withoutWrappingQuotes(sentence.trim().replace(PREAMBLE, ''));
  if (unfinished || sentence.length > MAX_LENGTH)
    sentence = withoutLastClause(sentence.slice(0, MAX_LENGTH));

  if (!/\p{L}/u.test(sentence)) return undefined;
  const closed = sentence.split('"').length % 2 === 0 ? `${sentence}"` : sentence;
  const stopped = /[.!?。]["”]?$/.test(closed) ? closed : closed.replace(/[\s,;:]*$/, '.');
  return stopped.charAt(0).toUpperCase() + stopped.slice(1);
}

function withoutWrappingQuotes(sentence: string): string {
  return /^["“]([^"“”]*)["”]?\.?$/.exec(sentence)?.[1] ?? sentence;
}

function withoutLastClause(text: string): string {
  const lastClause = [...text.matchAll(CLAUSE_START)].at(-1);
  return text.slice(0, lastClause?.index ?? 0).replace(/(?:,|\s(?:and|is|are))+$/, '');
}
