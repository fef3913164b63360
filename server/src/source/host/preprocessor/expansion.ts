import { annotation } from './annotations';
import { tokensOf, type Candidates, type Macro } from './macros';

/** Goes before the name of a macro that is some number, but not the same in every build. */
export const UNSETTLED = '__unsettled__';

export const MAX_TOKENS = 20_000;
const MAX_DEPTH = 100;
const ARITHMETIC = /^(?:[-+*/%()]|\.?\d.*|true|false|<<|>>)$/;
const SPECIFIERS = /^(?:\s|inline|__forceinline|__cdecl|__stdcall|__vectorcall|noexcept|__\w+\s*\(.*\))*$/;

interface Token {
  readonly text: string;
  /** The macros that it came out of, which it may not start again. */
  readonly hidden: readonly string[];
}

/** Expands macros as C's preprocessor does: as text, with no regard for precedence. */
export class Expansion {
  /** Set once the result depends on the build, or a limit has cut it short. */
  doubtful = false;
  private spent = 0;

  constructor(private readonly lookUp: (name: string) => Candidates) {}

  get cost(): number {
    return this.spent;
  }

  /** `moreArguments` gives the parenthesised text that follows, should a macro's name come last. */
  expand(tokens: readonly string[], moreArguments?: () => string | undefined): string[] {
    const input = tokens.map((text) => ({ text, hidden: [] }));
    return this.run(input, 0, moreArguments).map(({ text }) => text);
  }

  private run(input: readonly Token[], depth: number, moreArguments?: () => string | undefined): Token[] {
    const output: Token[] = [];
    const waiting = input.toReversed();
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      const exhausted = ++this.spent > MAX_TOKENS || depth > MAX_DEPTH;
      if (exhausted) this.doubtful = true;
      const macro = exhausted || token.hidden.includes(token.text) ? undefined : this.choose(token.text);
      if (macro?.parameters && waiting.length === 0) {
        for (const text of tokensOf(moreArguments?.() ?? '').reverse()) waiting.push({ text, hidden: [] });
      }
      const args = macro?.parameters ? takeArguments(waiting, macro) : [];
      if (!macro || !args) output.push(token);
      else {
        const replacement = this.substitute(macro, args, [...token.hidden, token.text], depth);
        for (const each of replacement.reverse()) waiting.push(each);
      }
    }
    return output;
  }

  private choose(name: string): Macro | undefined {
    const candidates = this.lookUp(name);
    const [first] = candidates;
    if (candidates.length === 1 && typeof first === 'object') return first;
    const macros = candidates.filter((candidate) => typeof candidate === 'object');
    const known = annotation(name);
    // A fallback for one of <math.h>'s constants has that constant's value.
    if (known || macros.length === 0 || /^M_(?:PI|E|SQRT|LN|LOG|[12]_)[\dA-Z_]*$/.test(name)) return known;
    const plain = macros.every(({ parameters }) => !parameters);
    if (plain && macros.every(({ body }) => SPECIFIERS.test(tokensOf(body).join(' ')))) return { body: '' };
    if (plain && macros.every(({ body }) => tokensOf(body).every((token) => ARITHMETIC.test(token)))) {
      return { body: UNSETTLED + name };
    }
    this.doubtful = true;
    // The longest is the likeliest to show how much of the code round it the macro takes in.
    return macros.reduce((longest, macro) => (macro.body.length > longest.body.length ? macro : longest));
  }

  private substitute(macro: Macro, args: readonly Token[][], hidden: readonly string[], depth: number): Token[] {
    const body = tokensOf(macro.body);
    const result: Token[] = [];
    let pastable = false;
    body.forEach((text, index) => {
      const before = index > 0 ? body[index - 1] : '';
      if (text === '##' || (text === '#' && macro.parameters)) return;
      if (text === '__VA_OPT__') this.doubtful = true;
      const position = macro.parameters?.indexOf(text) ?? -1;
      let tokens: readonly Token[] = position < 0 ? [{ text, hidden: [] }] : (args.at(position) ?? []);
      if (before === '#') tokens = [{ text: '"\\?"', hidden: [] }];
      else if (position >= 0 && before !== '##' && body.at(index + 1) !== '##') tokens = this.run(tokens, depth + 1);
      const left = before === '##' && pastable ? result.at(-1) : undefined;
      pastable = tokens.length > 0 || left !== undefined;
      if (left?.text === ',') {
        if (tokens.length === 0) result.pop();
      } else if (left && tokens.length > 0) {
        result.pop();
        tokens = [{ text: left.text + tokens[0].text, hidden: [] }, ...tokens.slice(1)];
      }
      this.spent += tokens.length;
      if (this.spent > MAX_TOKENS) this.doubtful = true;
      else for (const token of tokens) result.push({ text: token.text, hidden: [...token.hidden, ...hidden] });
    });
    return result;
  }
}

/** Takes a parenthesised list off the end of the reversed tokens. If there is none, it takes no token and gives undefined. */
function takeArguments(waiting: Token[], { parameters = [], variadic }: Macro): Token[][] | undefined {
  if (waiting.at(-1)?.text !== '(') return undefined;
  const args: Token[][] = [[]];
  for (let index = waiting.length - 2, depth = 0; index >= 0; index--) {
    const token = waiting[index];
    if (token.text === ')' && depth === 0) {
      if (!variadic && args.length !== Math.max(1, parameters.length)) return undefined;
      waiting.length = index;
      return args;
    }
    if (token.text === '(' || token.text === ')') depth += token.text === '(' ? 1 : -1;
    if (token.text === ',' && depth === 0 && !(variadic && args.length === parameters.length)) args.push([]);
    else args[args.length - 1].push(token);
  }
  return undefined;
}
