/** No run of this many tokens may come twice, which is what keeps a small model out of loops. */
const RUN_LENGTH = 4;

/** The best-scoring token that does not complete a run that `written` already holds. */
export function nextToken(scores: Float32Array, written: readonly number[]): number {
  const tail = written.slice(1 - RUN_LENGTH);
  const repeats = new Set(
    written
      .slice(RUN_LENGTH - 1)
      .filter((_, start) => tail.every((token, at) => written[start + at] === token)),
  );

  let best = { token: 0, score: -Infinity };
  scores.forEach((score, token) => {
    if (score > best.score && !repeats.has(token)) best = { token, score };
  });
  return best.token;
}

export function probabilityOf(token: number, scores: Float32Array): number {
  const own = scores[token] ?? 0;
  return 1 / scores.reduce((sum, score) => sum + Math.exp(score - own), 0);
}
