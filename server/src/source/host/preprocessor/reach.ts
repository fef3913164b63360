import { type Candidates, type Macro, tokensOf } from './macros';

/** Two parameters that are pasted together are tried with this many words each. */
const MAX_PASTED = 100;
const WORD = /^[\p{ID_Continue}$]/u;

/**
 * Pieces of code that between them hold whatever a text may expand to, in any build: the bodies of the macros that it can
 * reach, and the words that they can paste together. An expansion follows only one build, and stops at a limit.
 */
export function reachedFrom(text: string, candidatesOf: (name: string) => Candidates): string[] {
  const words = new Set(wordsOf(text));
  const macros: Macro[] = [];
  for (const word of words) {
    for (const macro of candidatesOf(word).filter((candidate) => typeof candidate === 'object')) {
      macros.push(macro);
      for (const each of wordsOf(macro.body)) if (!macro.parameters?.includes(each)) words.add(each);
    }
  }
  return macros.flatMap((macro) => [withoutParameters(macro), ...pastedBy(macro, [...words])]);
}

function wordsOf(text: string): string[] {
  return tokensOf(text).filter((token) => WORD.test(token));
}

/** A parameter is no variable of the code, though one may have its name. */
function withoutParameters({ body, parameters }: Macro): string {
  return tokensOf(body)
    .map((token) => (parameters?.includes(token) ? '_' : token))
    .join(' ');
}

function pastedBy({ body, parameters }: Macro, words: readonly string[]): string[] {
  const tokens = tokensOf(body);
  const choicesAt = (index: number) => (parameters?.includes(tokens[index]) ? words : [tokens[index]]);
  const pasted: string[] = [];
  let starts: readonly string[] = [];
  tokens.forEach((token, index) => {
    if (token !== '##' || index === 0 || index === tokens.length - 1) return;
    const [left, right] = [tokens[index - 2] === '##' ? starts : choicesAt(index - 1), choicesAt(index + 1)];
    const most = left.length > 1 && right.length > 1 ? MAX_PASTED : undefined;
    starts = left.slice(0, most).flatMap((start) => right.slice(0, most).map((end) => start + end));
    pasted.push(starts.join('; '));
  });
  return pasted;
}
