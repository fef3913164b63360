// Code is copied with its statement around it, and in its language's own syntax. These find the expression in it.

const BRACKETS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
/** A number, name or bracket, with all its members and calls. */
const OPERAND = String.raw`(?:[\w.]|::|${BRACKETS}){1,200}`;

const FLOAT_CASTS: readonly RegExp[] = [
  new RegExp(String.raw`\((?:float|double)\)\s*(-?${OPERAND})(?![\w.([]|::|->)`, 'g'),
  new RegExp(String.raw`\bstatic_cast<(?:float|double)>(${BRACKETS})`, 'g'),
  new RegExp(String.raw`(?<![\w.:)\]])(${OPERAND}) as f(?:32|64)\b`, 'g'),
];

const DECLARED = String.raw`^(?:(?:static|const|constexpr|readonly|private|public|protected)\s+){0,4}(?!(?:new|return|auto|var)\b)([\w:.]{1,60})\s+\w{1,60}`;
/** `T name(…)`, `T name{…}`, `T name = {…}` and `T name = new(…)`, which all call T's constructor. */
const CONSTRUCTION = new RegExp(String.raw`${DECLARED}(?:(?=[({])|\s*=\s*(?=\{)|\s*=\s*new\s*(?=\())`);

/** The expression of a copied statement: `var q = …;`, `return …;`, `glm::quat q(…);`. */
export function expressionIn(text: string): string {
  const statement = text
    .replace(/(?:^|(?<=[\s;]))(?:\/\/|# ).*/g, '')
    .trim()
    .replace(/[;,]$/, '');
  const expression = CONSTRUCTION.test(statement)
    ? statement.replace(CONSTRUCTION, '$1')
    : statement.replace(/^(?:return\s|[\w\s:.&*<>]{1,120}=(?!=))\s*/, '');
  return FLOAT_CASTS.reduce((code, cast) => code.replace(cast, '(1.0 * $1)'), expression);
}

/** A call that follows a word, a colon or a square bracket, and so is no operand. */
const CALL_AFTER_WORDS = /(?<=(?:[\w\]:] |\w ?= ?))(?<!\bnew )(?:new )?[A-Za-z_][\w.]*(?:::\w+)*[({]/g;

const MAX_PREFIXES = 4;

/** Where code may start after a log's prefix, as in `[INFO] spawned facing FRotator(0, 90, 0)`. */
export function startsAfterPrefix(text: string): number[] {
  return Array.from(text.matchAll(CALL_AFTER_WORDS), ({ index }) => index)
    .slice(0, MAX_PREFIXES)
    .filter((start) => isPrefix(text.slice(0, start)));
}

/** Not where a bracket is open or a choice is being made, since the code then starts earlier. */
function isPrefix(text: string): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/[([{]/g) === count(/[)\]}]/g) && !/\?|\b(?:else|and|or|not)\s+$|[-+*/@] ?[\w.]*=/.test(text);
}
