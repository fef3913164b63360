import { inAnyScript } from '../../any-script';
import { evaluateCondition } from './conditions';
import { includedPath, type Directive, type Scanned } from './directives';
import { distinct, isDefined, readDefinition, tokensOf, type Candidates, type MacroTable } from './macros';

export interface Header extends Pick<Scanned, 'directives' | 'guard'> {
  readonly uri: string;
  /** Set only on a merged header, which has the directives of many in no order. It lists the other headers that they include. */
  readonly leadsTo?: readonly Header[];
}

/** The headers that have been read so far. */
export interface Headers {
  /** `includer` is absent for the document itself. */
  find(path: string, includer?: Header): Header | undefined;
}

interface Conditional {
  /** Whether the text round it is compiled at all. */
  readonly reachable: boolean;
  /** A branch above is certain to be taken if none before it was. */
  settled: boolean;
  branch: 'skipped' | 'certain' | 'possible';
  /** What each possible branch did to the macros. */
  readonly outcomes: Map<string, Candidates>[];
}

/** What is left of a directive, where it belongs to a conditional that stays unresolved. */
export type Remnant =
  { readonly kind: 'if' | 'elif'; readonly condition: string } | { readonly kind: 'else' | 'endif' };

export interface WalkState {
  readonly table: MacroTable;
  readonly headers?: Headers;
  /** C# has symbols to test, and no macros. */
  readonly expands: boolean;
  /** Directives of headers that may still be followed. */
  allowance: number;
  /** The headers that a limit kept from being followed. */
  passedOver?: Set<Header>;
}

const MAX_INCLUDE_DEPTH = 40;
const RESTORED = inAnyScript(/pop_macro\s*\(\s*"(\w+)"/);

/** Follows one file's directives, and keeps the macros as they stand. */
export class DirectiveWalk {
  private readonly open: Conditional[] = [];

  constructor(
    private readonly file: Scanned | Header,
    private readonly state: WalkState,
    private readonly depth = 0,
  ) {}

  /** Whether the text after the latest directive may be compiled. */
  get active(): boolean {
    return this.open.at(-1)?.branch !== 'skipped';
  }

  follow(directive: Directive): Remnant | undefined {
    const { name } = directive;
    if (name.startsWith('if')) {
      this.open.push({ reachable: this.active, settled: false, branch: 'skipped', outcomes: [] });
      return this.enterBranch(directive);
    }
    if (name.startsWith('el')) return this.enterBranch(directive);
    if (name === 'endif') return this.close();
    if (this.active) this.obey(directive);
    return undefined;
  }

  finish(): void {
    while (this.open.length > 0) this.close();
  }

  private obey(directive: Directive): void {
    const { table } = this.state;
    const { name, rest } = directive;
    const definition = name === 'define' || name === 'undef' ? readDefinition(rest) : undefined;
    if (definition) table.set(definition.name, [name === 'define' ? definition.macro : undefined]);
    if (name === 'pragma') {
      if (/^\s*once\b/.test(rest) && 'uri' in this.file) table.set(this.file.uri, [{ body: '' }]);
      const restored = RESTORED.exec(rest)?.[1];
      if (restored) table.set(restored, ['outside', ...table.get(restored)]);
    }
    const path = includedPath(directive);
    if (path !== undefined) this.include(path);
  }

  private include(path: string): void {
    const { state, file } = this;
    const header = state.headers?.find(path, 'uri' in file ? file : undefined);
    if (!header || this.isGuarded(header)) return;
    if (header.leadsTo || this.depth >= MAX_INCLUDE_DEPTH || state.allowance < header.directives.length) {
      this.passOver(header);
      return;
    }
    state.allowance -= header.directives.length;
    const walk = new DirectiveWalk(header, state, this.depth + 1);
    for (const directive of header.directives) walk.follow(directive);
    walk.finish();
  }

  /** For a header that is not followed: makes uncertain every macro that it or its own headers could change. */
  private passOver(first: Header): void {
    const { table, headers } = this.state;
    const passedOver = (this.state.passedOver ??= new Set());
    const waiting = [first];
    for (const header of waiting) {
      if (passedOver.has(header) || this.isGuarded(header)) continue;
      passedOver.add(header);
      for (const [name, candidates] of changesIn(header)) table.allow(name, candidates);
      const paths = header.leadsTo ? [] : header.directives.flatMap((directive) => includedPath(directive) ?? []);
      waiting.push(...(header.leadsTo ?? paths.flatMap((path) => headers?.find(path, header) ?? [])));
    }
  }

  private isGuarded({ guard, uri }: Header): boolean {
    return isDefined(this.state.table.get(guard?.name ?? uri)) === true;
  }

  private enterBranch(directive: Directive): Remnant | undefined {
    const conditional = this.open.at(-1);
    if (!conditional) return undefined;
    this.leaveBranch(conditional);
    if (!conditional.reachable || conditional.settled) return undefined;
    const { table, expands } = this.state;
    const condition = conditionOf(directive);
    const isGuard = directive === this.file.guard?.directive;
    const holds = isGuard || directive.name === 'else' || evaluateCondition(condition, table, expands);
    if (holds === false) return undefined;
    const isFirst = conditional.outcomes.length === 0;
    conditional.settled = holds === true;
    conditional.branch = holds && isFirst ? 'certain' : 'possible';
    if (conditional.branch === 'certain') return undefined;
    table.begin();
    return holds ? { kind: 'else' } : { kind: isFirst ? 'if' : 'elif', condition };
  }

  private leaveBranch(conditional: Conditional): void {
    if (conditional.branch === 'possible') conditional.outcomes.push(this.state.table.undo());
    conditional.branch = 'skipped';
  }

  private close(): Remnant | undefined {
    const conditional = this.open.pop();
    if (!conditional) return undefined;
    this.leaveBranch(conditional);
    const { outcomes, settled } = conditional;
    if (outcomes.length === 0) return undefined;
    this.state.table.merge(settled ? outcomes : [...outcomes, new Map()]);
    return { kind: 'endif' };
  }
}

const CHANGES = new WeakMap<Header, ReadonlyMap<string, Candidates>>();

/** All that a header's own directives may make of each macro, under any condition. */
function changesIn(header: Header): ReadonlyMap<string, Candidates> {
  const known = CHANGES.get(header);
  if (known) return known;
  const changes = new Map<string, Candidates>();
  const add = (name: string, candidate: Candidates[number]) => {
    const before = changes.get(name);
    changes.set(name, before ? distinct([...before, candidate]) : [candidate]);
  };
  for (const { name, rest } of header.directives) {
    const definition = name === 'define' || name === 'undef' ? readDefinition(rest) : undefined;
    if (definition) add(definition.name, name === 'define' ? definition.macro : undefined);
    const restored = name === 'pragma' ? RESTORED.exec(rest)?.[1] : undefined;
    if (restored) add(restored, 'outside');
  }
  CHANGES.set(header, changes);
  return changes;
}

function conditionOf({ name, rest }: Directive): string {
  const text = tokensOf(rest).join(' ');
  if (!name.endsWith('def')) return text;
  return `${name.endsWith('ndef') ? '!' : ''}defined(${text})`;
}
