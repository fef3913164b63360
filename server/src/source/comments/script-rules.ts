import { inAnyScript } from '../any-script';
import { BACKSLASH_ESCAPE, BLOCK_COMMENT, lineString, skip, SLASH_COMMENT, string } from './common-rules';
import { defineMode, type Mode, type Rule } from './scanner';

/** What precedes an operand, as against an operator. It tells a regex from a division, and a tag from less-than. */
const BEFORE_OPERAND = String.raw`(?:^|[(,=:[&|?{};]|=>|\b(?:return|typeof|case|yield|await|default|else|in|of))\s{0,500}`;

const REGEX_BODY = String.raw`(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.){0,200}\]){1,2000}`;

/**
 * Anything but a name, a number or `]` may also precede a regex, if it is not spaced like a division. Its closing
 * slash is never the first of a comment.
 */
const REGEX = string(
  '/',
  inAnyScript(
    new RegExp(String.raw`(?:(?<=${BEFORE_OPERAND})/|(?<![\w$\]<][ \t]*)/(?![\s=>]))${REGEX_BODY}/(?![/*])`, 'y'),
  ),
);

/** Type parameters (`<T,>`, `<T extends U>`, `<T>(`) stand where a tag could. */
const TAG_START = inAnyScript(
  new RegExp(
    String.raw`<(?=[A-Za-z_>])(?<=(?:${BEFORE_OPERAND}|[\r\n][ \t]*)<)(?!(?:const )?\w+\s{0,500}(?:[,=]|extends\s)|[A-Z]\w*>\()`,
    'y',
  ),
);

function defineScript(ownRules: readonly Rule[]): { root: Mode; braces: Mode } {
  const rules: Rule[] = [
    SLASH_COMMENT,
    BLOCK_COMMENT,
    REGEX,
    lineString('"'),
    lineString("'"),
    { ...string('`', /`/y), enter: () => template },
    ...ownRules,
  ];
  const nested: Rule[] = [...rules, { first: '{', pattern: /\{/y, enter: () => braces }];
  const braces: Mode = defineMode('code', [...nested, { first: '}', pattern: /\}/y, leave: true }]);
  const hole = defineMode('code', [...nested, { ...string('}', /\}/y), leave: true }]);
  const template: Mode = defineMode('string', [
    BACKSLASH_ESCAPE,
    { first: '`', pattern: /`/y, leave: true },
    { first: '$', pattern: /\$\{/y, enter: () => hole },
  ]);
  return { root: defineMode('code', rules), braces };
}

const WITH_TAGS = defineScript([{ first: '<', pattern: TAG_START, enter: () => TAG }]);
const EXPRESSION: Rule = { first: '{', pattern: /\{/y, kind: 'code', enter: () => WITH_TAGS.braces };

const TAG: Mode = defineMode('code', [
  SLASH_COMMENT,
  BLOCK_COMMENT,
  EXPRESSION,
  string('"', /"[^"]*"?/y),
  string("'", /'[^']*'?/y),
  skip('<', /<[^<>]{0,200}(?:<[^<>]{0,100}>[^<>]{0,50}){0,5}>/y), // Type arguments, as in `<List<Item> />`.
  { first: '/', pattern: /\/>/y, leave: true },
  { first: ';', pattern: /;/y, leave: true }, // It was no tag after all, or a half-typed one.
  { first: '>', pattern: />/y, leave: true, enter: () => TAG_TEXT },
]);

const TAG_TEXT: Mode = defineMode('string', [
  EXPRESSION,
  { first: '<', pattern: /<\/[^<>]{0,500}>/y, kind: 'code', leave: true },
  { first: '<', pattern: /</y, kind: 'code', enter: () => TAG },
  { first: '}', pattern: /(?:)/y, leave: true }, // Text cannot hold a brace, so the element was never closed.
]);

export const TYPESCRIPT = defineScript([]).root;
export const TSX = WITH_TAGS.root;
