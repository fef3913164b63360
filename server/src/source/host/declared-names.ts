import { possiblyDeclared } from './lowering/opaque';
import { isBalanced } from './parsing/brackets';
import { tokensOf } from './preprocessor/macros';

/** Braces that hold declarations. */
interface BraceScope {
  /** The innermost namespace. */
  readonly namespace: string;
  readonly isClass: boolean;
}

const WORD = /^[\p{ID_Start}_$]/u;
const MACRO = /^[A-Z][A-Z\d]+(?:_|$)/;
const AFTER_DECLARED = new Set(['(', '=', ';', ',', '[', '{', '}', ':', 'final']);
const NUMBER_TYPE = /^(?:float|double|int|bool|unsigned|long|short|char)$/;
const CLASS_WORDS = ['class', 'struct', 'union'];
/** What the braces after these hold belongs to the scope round them. */
const OPEN_WORDS = ['enum', 'union', 'cbuffer', 'tbuffer', 'uniform', 'buffer', 'in', 'out'];

/**
 * The names that a header of the C family may declare, told from its tokens at a small part of the cost of parsing it.
 * One in a namespace is listed both bare and as `namespace.name`, and a member of any class as `.name`. Namespaces
 * themselves are left out, and so are classes that are only announced. The code has no comments, strings or directives.
 */
export function namesDeclaredIn(code: string): ReadonlySet<string> {
  // The branches of an `#if` may each open the same brace.
  if (isBalanced(code, /[{}]/g) && isBalanced(code, /[()]/g)) return new Skimmer(tokensOf(code)).run();
  return new Set(possiblyDeclared(code, 'cpp').flatMap((name) => (NUMBER_TYPE.test(name) ? [] : [name, `.${name}`])));
}

class Skimmer {
  private readonly names = new Set<string>();
  private readonly outer: BraceScope[] = [];
  private scope: BraceScope = { namespace: '', isClass: false };
  /** The tokens of the declaration so far, without what its brackets hold. */
  private head: string[] = [];
  /** What began the part of the declaration that only uses names: its value, its bases or its result. */
  private usesAfter: string | undefined;
  private position = 0;

  constructor(private readonly tokens: readonly string[]) {}

  run(): Set<string> {
    while (this.position < this.tokens.length) this.read(this.tokens[this.position++]);
    return this.names;
  }

  private read(token: string): void {
    const before = this.head.at(-1) ?? '';
    if (token === '}') this.scope = this.outer.pop() ?? this.scope;
    if (token === '{') this.openBrace();
    else if (token === ';' || token === '}' || (token === ':' && /^(?:public|private|protected)$/.test(before)))
      this.startDeclaration();
    else if (token === '(') this.skipGroup(/^\($/, ')');
    else if (token === '[' || token === '[[') this.skipGroup(/^\[\[?$/, ']');
    else {
      if (token === '=' || token === ':' || token === '->') this.usesAfter ??= token;
      else if (token === ',' && !(this.usesAfter === ':' && this.has(CLASS_WORDS))) this.usesAfter = undefined;
      else if (token === 'operator') this.readOperator();
      else if (WORD.test(token) && !this.usesAfter) this.readWord(token, before);
      this.head.push(token);
    }
  }

  private readWord(word: string, before: string): void {
    this.skipTemplateArguments();
    const [next, ...inside] = this.tokens.slice(this.position, this.position + 5);
    if (!AFTER_DECLARED.has(next)) return;
    if (this.has(['namespace']) && next !== '=') return;
    if (before === '::' && !this.has(['using'])) return;
    if (next === ';' && CLASS_WORDS.includes(before)) return;
    // In `float (*ease)(float)` the word is a type. A macro is likeliest to declare its first argument.
    const bracketed = next === '(' ? /^(?:[*&] (\S+) \)|(\S+) \) \()/.exec(inside.join(' ')) : null;
    this.declare(bracketed?.at(1) ?? bracketed?.at(2) ?? word);
    if (next === '(' && MACRO.test(word) && /^[,)]$/.test(inside[1])) this.declare(inside[0]);
  }

  private readOperator(): void {
    const start = this.position++;
    while (this.position < this.tokens.length && !/^[(;{}]$/.test(this.tokens[this.position])) this.position++;
    const name = `operator${this.tokens.slice(start, this.position).join('')}`;
    // A friend's operator belongs to the namespace.
    if (this.has(['friend'])) this.names.add(name);
    else if (this.head.at(-1) !== '::' || this.has(['using'])) this.declare(name);
  }

  private declare(name: string): void {
    if (NUMBER_TYPE.test(name)) return;
    const { isClass, namespace } = this.scope;
    this.names.add(isClass ? `.${name}` : name);
    if (namespace && !isClass) this.names.add(`${namespace}.${name}`);
  }

  private openBrace(): void {
    const inner = this.usesAfter === '=' ? undefined : this.scopeAfterHead();
    if (inner) {
      this.outer.push(this.scope);
      this.scope = inner;
    } else this.skipGroup(/^\{$/, '}');
    if (this.usesAfter !== '=') this.startDeclaration();
  }

  /** Nothing for the body of a function, or a list. */
  private scopeAfterHead(): BraceScope | undefined {
    const { scope } = this;
    const last = this.head.at(-1) ?? '';
    if (this.has(['namespace']))
      return last === 'namespace' || this.has(['inline']) ? scope : { namespace: last, isClass: false };
    if (this.has(['class', 'struct']) || (this.has(['union']) && last !== 'union')) return { ...scope, isClass: true };
    return last === 'extern' || this.has(OPEN_WORDS) ? scope : undefined;
  }

  private startDeclaration(): void {
    this.head = [];
    this.usesAfter = undefined;
  }

  /** Only the latest tokens count, so that a long list of enumerators takes linear time. */
  private has(words: readonly string[]): boolean {
    return this.head.slice(-40).some((token) => words.includes(token));
  }

  /** From just inside its opening bracket. */
  private skipGroup(opening: RegExp, closing: string): void {
    const { tokens } = this;
    for (let depth = tokens[this.position - 1].length; depth > 0 && this.position < tokens.length; this.position++) {
      const token = tokens[this.position];
      if (token === closing) depth--;
      else if (opening.test(token)) depth += token.length;
    }
  }

  private skipTemplateArguments(): void {
    const { tokens } = this;
    if (tokens[this.position] !== '<') return;
    for (let index = this.position, depth = 0; index < tokens.length && !/^[;{}]$/.test(tokens[index]); index++) {
      if (tokens[index] === '<') depth++;
      else if (/^>>?$/.test(tokens[index])) depth -= tokens[index].length;
      if (depth > 0) continue;
      this.position = index + 1;
      return;
    }
  }
}
