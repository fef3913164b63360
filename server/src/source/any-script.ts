/** All beyond ASCII but the spaces and the general punctuation. In code, nothing but a name has such characters. */
const LETTERS = String.raw`\u00aa-\u1fff\u2070-\u2fff\u3001-\ufefe\uff00-\uffff`;
const WORD = String.raw`[\w${LETTERS}]`;
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\]\\])*\]|\\./g;

/**
 * The pattern for names in any script: `\w`, `A-Za-z` and `\b` then take in the letters beyond ASCII too. It must not
 * have the `u` flag. In a search of a whole file, `(?<!\w)` is several times quicker than such a `\b`.
 */
export function inAnyScript(pattern: RegExp): RegExp {
  const source = pattern.source.replace(CLASS_OR_ESCAPE, (piece) => {
    if (piece === String.raw`\w`) return WORD;
    if (piece === String.raw`\b`) return `(?:(?<!${WORD})(?=${WORD})|(?<=${WORD})(?!${WORD}))`;
    return piece.replace(/\\w|A-Za-z/, (ascii) => LETTERS + ascii);
  });
  return new RegExp(source, pattern.flags);
}

const NAME = inAnyScript(/^\w+$/);
const PATH = inAnyScript(/^[\w.:]+$/);

export const isName = (text: string): boolean => NAME.test(text);

/** A name with its members or qualifiers, or a number: reading it twice changes nothing. */
export const isPlainPath = (text: string): boolean => PATH.test(text);
