import type { CodeName, CodeScope, HostCode } from '../flow/host-code';
import type { Environment } from '../language/environment';
import type { Fact } from '../language/fact';
import type { Callable } from '../language/signature';
import { touches } from '../language/span';
import type { Trace } from '../language/trace';
import type { BuiltIns } from './built-ins';
import type { Entries, Entry } from './entries';

/** What a scope needs of the document around it. */
export interface Definitions {
  readonly entries: Entries;
  readonly code: HostCode | undefined;
  /** What an entry gives the key, as seen from an offset after the entry's start; undefined if it is not given by then. */
  factOf(entry: Entry, key: string, offset: number): Fact | undefined;
  definitionOf(entry: Entry, key: string): Trace | undefined;
}

/** What defines a name: a math comment, or the code. */
export type Owner = { readonly entry: Entry; readonly fact: Fact } | CodeName;

/** The names at one place in a document: comment definitions and the code's own, then the engine's and the library's. */
export class DocumentScope implements Environment {
  constructor(
    private readonly definitions: Definitions,
    readonly builtIns: BuiltIns,
    private readonly offset: number,
    private knownCodeScope?: CodeScope,
  ) {}

  get hasGivens(): boolean {
    return this.definitions.entries.givens.length > 0 || this.definitions.code !== undefined;
  }

  private get codeScope(): CodeScope | undefined {
    return (this.knownCodeScope ??= this.definitions.code?.scopeAt(this.offset));
  }

  find(key: string): Fact | undefined {
    const owner = this.ownerOf(key);
    if (owner) return owner.fact;
    const fact = this.builtIns.factOf(key);
    return fact && key.includes('.') && this.ownerOf(headOf(key)) ? undefined : fact;
  }

  /** The comment or the declaration that a key stands for; undefined for the engine's and the library's names. */
  ownerOf(key: string): Owner | undefined {
    const defined = this.definitions.entries.mayDefine(key) ? this.defined(key) : undefined;
    if (!this.codeScope) return defined;
    const head = headOf(key);
    const definedHead = head === key ? defined : this.defined(head);
    return definedHead && this.outranksCode(definedHead.entry, head) ? defined : this.codeScope.find(key);
  }

  private defined(key: string): { entry: Entry; fact: Fact } | undefined {
    const { entries, code } = this.definitions;
    let given: { entry: Entry; fact: Fact } | undefined;
    for (const entry of entries.defining(key, this.offset)) {
      const isGiven = entry.parsed.statement.kind === 'given';
      // The interpreter applies givens itself, since only it knows when an assignment ends one.
      if (isGiven ? code !== undefined || given !== undefined : !this.sees(entry)) continue;
      const fact = this.definitions.factOf(entry, key, this.offset);
      if (!fact) continue;
      if (isGiven) given = { entry, fact };
      else return given && (fact.status !== 'known' || fact.assumptions.length > 0) ? given : { entry, fact };
    }
    return given;
  }

  private sees(entry: Entry): boolean {
    const enclosing = this.definitions.code?.functionAt(entry.span.start);
    return !enclosing || touches(enclosing.span, this.offset);
  }

  /** Whether a comment's definition shadows the code's. The innermost wins, then the latest. */
  private outranksCode(entry: Entry, name: string): boolean {
    const declaration = this.codeScope?.find(name)?.declaration;
    if (!declaration) return true;
    const enclosing = this.definitions.code?.functionAt(this.offset);
    const isLocal = (offset: number) => enclosing !== undefined && touches(enclosing.span, offset);
    if (isLocal(entry.span.start) !== isLocal(declaration.start)) return isLocal(entry.span.start);
    return declaration.start < entry.span.start || declaration.start > this.offset;
  }

  builtInFunction(name: string): Callable | undefined {
    const value = this.builtIns.find(name);
    return value?.kind === 'function' ? value.value : undefined;
  }

  method(name: string): Callable | undefined {
    return this.builtIns.method(name);
  }

  namesUnder(path: string): readonly string[] {
    if (path === '') return [...this.ownNames(), ...this.builtIns.namesUnder('')];
    const builtIn = this.builtIns.namesUnder(path);
    return builtIn.length > 0 && this.ownerOf(headOf(path)) ? [] : builtIn;
  }

  /** The names that the comments above and the code define. */
  ownNames(): readonly string[] {
    const defined = [...this.definitions.entries.keys()].filter((key) => this.isVisibleName(key));
    return [...defined, ...(this.codeScope?.names() ?? [])];
  }

  private isVisibleName(key: string): boolean {
    if (key !== headOf(key)) return false;
    for (const entry of this.definitions.entries.defining(key, this.offset))
      if (entry.span.end < this.offset && this.sees(entry)) return true;
    return false;
  }

  definitionOf(key: string): Trace | undefined {
    const owner = this.ownerOf(key);
    return owner && ('entry' in owner ? this.definitions.definitionOf(owner.entry, key) : owner.definition?.());
  }
}

/** The name that a structure key starts with. */
function headOf(key: string): string {
  let end = 0;
  while (end < key.length && key[end] !== '.' && key[end] !== '(' && key[end] !== '[') end++;
  return key.slice(0, end);
}
