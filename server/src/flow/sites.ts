import { LRUCache } from 'lru-cache';
import type { Assumption } from '../language/fact';
import { encloses, touches } from '../language/span';
import { type Container, type FunctionEntry, hasModifier, type Item, originalOf } from '../source/host/symbols/outline';
import type { FunctionDeclaration } from '../source/host/tree';
import { bodyHolds, functionsIn, type HostNode } from '../source/host/walk';
import type { Given } from './host-code';
import { capturedBy, isArrow } from './interpreter/closures';
import { declaredValueOf } from './interpreter/declarations';
import { runFunction, runScript } from './interpreter/entry-points';
import { type Frame, Run, type RunOptions, topFrame } from './interpreter/frame';
import { Recorder, recordLine, snapshotOf } from './interpreter/recorder';
import { passTo } from './interpreter/statements';
import { rulesOf } from './languages';
import { type Defining, definingInBody, definingVariable } from './program/definition-time';
import type { Program } from './program/program';
import { summaryOf, usesIn } from './program/uses';
import { placeOf, unknownOf } from './values/abstract-value';
import { orElse } from './values/limits';
import { type Closure, LocalScope } from './values/scope';

/** A function, with the item that it is or stands in, and the functions between them. */
export interface Site {
  readonly declaration: FunctionDeclaration;
  readonly item: Item;
  readonly outer?: Site;
}

/** A finished run, or one that is still under way. */
export interface Recording {
  readonly recorder: Recorder;
  /** Its outermost frame, once the run has ended well. */
  frame?: Frame;
}

/** A function takes some kilobytes a line, so one that was asked about long ago is lowered and run again. */
const MAX_KEPT_FUNCTIONS = 16;

/** Runs each part of one version of a file only when it is asked about. */
export class Sites {
  private readonly recordings = new Map<object, Recording>();
  /** The functions whose runs have ended and may be forgotten. */
  private readonly recent = new LRUCache<FunctionDeclaration, true>({
    max: MAX_KEPT_FUNCTIONS,
    dispose: (_, declaration) => this.forget(declaration),
  });
  private readonly inner = new Map<HostNode, readonly Site[]>();
  private homes: readonly { readonly given: Given; readonly site: Site | undefined }[] | undefined;

  constructor(
    readonly program: Program,
    readonly givens: readonly Given[],
  ) {}

  itemAt(offset: number): Item | undefined {
    const { main } = this.program;
    const position = main.itemPositionAt(offset);
    return main.items.slice(position, position + 2).find(({ statement }) => touches(statement.span, offset));
  }

  /** The innermost function whose body holds the offset. */
  siteAt(offset: number): Site | undefined {
    const item = this.itemAt(offset);
    let site: Site | undefined;
    for (let sites = item ? this.sitesOf(item) : []; ; sites = this.sitesIn(site)) {
      const next = sites.find(({ declaration }) => bodyHolds(declaration, offset));
      if (!next) return site;
      site = next;
    }
  }

  /** The outermost functions of an item. */
  sitesOf(item: Item): readonly Site[] {
    const { statement } = item;
    if (statement.kind === 'function') return statement.bodySpan ? [{ declaration: statement, item }] : [];
    return this.remembered(statement, () => functionsIn(statement).map((declaration) => ({ declaration, item })));
  }

  sitesIn(outer: Site): readonly Site[] {
    const { declaration, item } = outer;
    const { main, relatedFiles } = this.program;
    return this.remembered(declaration, () => {
      const inner =
        declaration === item.statement
          ? relatedFiles.sourceOf(main).summaries.functionsIn(item, main)
          : functionsIn(declaration);
      return inner.map((each) => ({ declaration: each, item, outer }));
    });
  }

  /** The class or namespace whose names a function sees. */
  containerOf({ item: { statement, container } }: Site): Container {
    const isOwned = statement.kind === 'function';
    return isOwned
      ? this.program.names.homeOf({ kind: 'function', name: statement.name, declaration: statement, container })
      : container;
  }

  ofFunction(site: Site): Recording {
    const { declaration } = site;
    const mayBeForgotten = this.recent.has(declaration) || !this.recordings.has(declaration);
    const recorded = this.once(declaration, (recording) => this.runFunction(site, recording, {}, []));
    if (mayBeForgotten) this.recent.set(declaration, true);
    return recorded;
  }

  /** Takes a run from elsewhere for the function's own. */
  adopt(site: Site, recording: Recording): void {
    this.recordings.set(site.declaration, recording);
  }

  /** A run of its own, which is not kept. */
  runFunction(site: Site, recording: Recording, options: RunOptions, supplied: readonly Assumption[]): Frame {
    const { declaration, item, outer } = site;
    const container = this.containerOf(site);
    const isInner = declaration !== item.statement;
    const run = new Run(this.program, container, { ...options, isConstructing: declaration.role === 'constructor' });
    const isAmongLocals = outer !== undefined || (isInner && !['variable', 'expression'].includes(item.statement.kind));
    const closure = isAmongLocals
      ? (outer ? this.ofFunction(outer) : this.ofScript()).recorder.closures.get(declaration)
      : undefined;
    const scope = new LocalScope(undefined, isAmongLocals ? capturedBy(run, item.statement, closure) : undefined);
    const entry = this.entryOf(site, container);
    const hasSelf = isInner ? this.keepsSelf(site) : !hasModifier(entry, 'static');
    const frame = topFrame(run, {
      scope,
      recorder: recording.recorder,
      cursor: { givens: this.givensOf(site, declaration.span.start), offset: -1 },
      typeArguments: closure?.frame.typeArguments,
      ...(hasSelf ? {} : { self: undefined }),
    });
    return runFunction(frame, entry, supplied);
  }

  ofScript(): Recording {
    const { main } = this.program;
    return this.once(main, ({ recorder }) => {
      const run = new Run(this.program, main.root, { script: main });
      const frame = topFrame(run, { recorder, cursor: { givens: this.givensOf(undefined, Infinity), offset: -1 } });
      runScript(frame);
      return frame;
    });
  }

  /** The initialiser of a global or a field. */
  ofInitialiser({ statement, container }: Item): Recording {
    return this.once(statement, ({ recorder }) => {
      const name = statement.kind === 'variable' && statement.pattern.kind === 'name' ? statement.pattern : undefined;
      const entry =
        name && statement.kind === 'variable'
          ? ({ kind: 'variable', name, declaration: statement, container } as const)
          : undefined;
      const { start } = statement.span;
      const defining = entry ? definingVariable(entry) : definingInBody(container, start);
      const { frame } = this.outside(entry ? this.program.names.homeOf(entry) : container, start, defining, true);
      const assignment =
        statement.kind === 'expression' && statement.expression.kind === 'assign' ? statement.expression : undefined;
      const [target, value] = assignment
        ? [assignment.target, assignment.value]
        : [name, entry?.declaration.initialiser];
      if (target?.kind !== 'name' || !value || assignment?.operator) return frame;
      const { trace } = declaredValueOf({ ...frame, initialising: entry }, entry?.declaration.type, value);
      recordLine({ ...frame, recorder }, { kind: 'declaration', span: statement.span, target, trace });
      return frame;
    });
  }

  /** The state outside any function, with the `given`s above. */
  outside(container: Container, offset: number, defining?: Defining, isConstructing = false): Closure {
    const run = new Run(this.program, container, { isConstructing });
    const frame = topFrame(run, { defining, cursor: { givens: this.givensOf(undefined, offset), offset: -1 } });
    passTo(frame, offset);
    return snapshotOf({ ...frame, cursor: undefined });
  }

  /** The state in code that execution never reaches: its locals have no value. */
  unreached(site: Site | undefined, offset: number): Closure {
    const state = this.outside(site ? this.containerOf(site) : this.program.main.root, offset);
    const { run } = state.frame;
    const statement = site?.item.statement ?? this.itemAt(offset)?.statement;
    const isLocal = (name: string) =>
      statement && usesIn(summaryOf(statement, this.program.rules), name).some(({ reach }) => reach === 'local');
    const variable = {
      place: placeOf(run.memory.outerCell(unknownOf(undefined, 'This code is never reached.'), false)),
    };
    return { ...state, view: new LocalScope(undefined, (name) => (isLocal(name) ? variable : undefined)).view };
  }

  private forget(declaration: FunctionDeclaration): void {
    this.recordings.delete(declaration);
    // A function inside it is known by its node, which a second lowering would not give again.
    if (this.inner.get(declaration)?.length === 0) declaration.releaseBody?.();
  }

  private keepsSelf({ declaration, outer, item }: Site): boolean {
    if (declaration === item.statement) return !declaration.modifiers.includes('static');
    const isMethodOfLocalClass =
      declaration.name.name !== '' && !this.program.rules.implicitThis && this.program.rules.family !== 'python';
    return !isMethodOfLocalClass && isArrow(item, declaration) && (!outer || this.keepsSelf(outer));
  }

  /** With its prototype, which has the defaults. */
  private entryOf({ declaration, item }: Site, home: Container): FunctionEntry {
    const entry = { kind: 'function', name: declaration.name, declaration, container: item.container } as const;
    if (declaration !== item.statement || rulesOf(item.container.outline).linkage !== 'includes') return entry;
    const entity = this.program.names.memberOf(originalOf(home), declaration.name.name);
    return (entity?.kind === 'functions' && entity.functions.find((each) => each.declaration === declaration)) || entry;
  }

  /** Those of the function itself, and those above it in the functions and the file around it. */
  private givensOf(site: Site | undefined, before: number): Given[] {
    this.homes ??= this.givens.map((given) => ({ given, site: this.siteAt(given.offset) }));
    return this.homes
      .filter(({ given, site: home }) => {
        if (site && home?.declaration === site.declaration) return true;
        return (
          given.offset <= before &&
          (!home || (site !== undefined && encloses(home.declaration.span, site.declaration.span)))
        );
      })
      .map(({ given }) => given);
  }

  private remembered(node: HostNode, find: () => readonly Site[]): readonly Site[] {
    const sites = this.inner.get(node) ?? find();
    this.inner.set(node, sites);
    return sites;
  }

  /** A `given` may ask about its own function while that is being run, and gets what has been recorded so far. */
  private once(key: object, work: (recording: Recording) => Frame): Recording {
    let recording = this.recordings.get(key);
    if (!recording) {
      this.recordings.set(key, (recording = { recorder: new Recorder() }));
      record(recording, work);
    }
    return recording;
  }
}

/** What is recorded before the budget runs out holds all the same. */
export function record(recording: Recording, work: (recording: Recording) => Frame): void {
  recording.frame = orElse(undefined, () => work(recording));
  if (!recording.frame) recording.recorder.markAs(undefined, 0);
}
