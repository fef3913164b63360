import { LRUCache } from 'lru-cache';
import type { Assumption } from '../language/fact';
import { encloses, touches } from '../language/span';
import { functionEntry, type FunctionEntry, functionsOf, hasModifier } from '../source/host/symbols/entries';
import { type Container, type Item, originalOf } from '../source/host/symbols/outline';
import type { FunctionDeclaration } from '../source/host/tree';
import { bodyHolds, functionsIn, type HostNode } from '../source/host/walk';
import type { Given } from './host-code';
import { capturedBy } from './interpreter/closures';
import { runFunction, runScript } from './interpreter/entry-points';
import { evaluateAs } from './interpreter/expressions';
import { type Frame, frameWith, topFrame } from './interpreter/frame';
import { type Moment, momentOf, Recorder } from './interpreter/recorder';
import { Run, type RunOptions } from './interpreter/run';
import { passTo } from './interpreter/statements';
import { resolveType } from './interpreter/types';
import { type DefinitionTime, definitionTimeIn, definitionTimeOfVariable } from './program/definition-time';
import type { Program } from './program/program';
import { summaryOf, usesIn } from './program/uses';
import { unknown } from './values/abstract-value';
import { orElse } from './values/limits';
import { remember } from './values/memo';
import { LocalScope, variableAt } from './values/scope';
import { addressAt } from './values/store';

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
    return remember(this.inner, statement, () => functionsIn(statement).map((declaration) => ({ declaration, item })));
  }

  sitesIn(outer: Site): readonly Site[] {
    const { declaration, item } = outer;
    const { main, relatedFiles } = this.program;
    return remember(this.inner, declaration, () => {
      const inner =
        declaration === item.statement
          ? relatedFiles.sourceOf(main).summaries.functionsIn(item, main)
          : functionsIn(declaration);
      return inner.map((each) => ({ declaration: each, item, outer }));
    });
  }

  /** The class or namespace whose names a function sees. */
  containerOf({ item: { statement, container } }: Site): Container {
    return statement.kind === 'function' ? this.program.names.homeOf(functionEntry(statement, container)) : container;
  }

  ofFunction(site: Site): Recording {
    const { declaration } = site;
    const mayBeForgotten = this.recent.has(declaration) || !this.recordings.has(declaration);
    const recorded = this.once(declaration, (recording) => this.runFunction(site, recording, {}, []));
    if (mayBeForgotten) this.recent.set(declaration, true);
    return recorded;
  }

  newRecording(): Recording {
    return { recorder: new Recorder(({ start, end }) => this.program.main.file.text.slice(start, end)) };
  }

  /** Has the function's lines come from this run, and not from one of its own. */
  substitute(site: Site, recording: Recording): void {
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
    const hasSelf = isInner ? keepsSelf(site) : !hasModifier(entry, 'static');
    const cursor = { givens: this.givensOf(site, declaration.span.start), offset: -1 };
    const details = { scope, recorder: recording.recorder, cursor, typeArguments: closure?.typeArguments };
    return runFunction(run, entry, hasSelf ? details : { ...details, self: undefined }, supplied);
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
      const entry =
        statement.kind === 'variable' && statement.pattern.kind === 'name'
          ? ({ kind: 'variable', name: statement.pattern, declaration: statement, container } as const)
          : undefined;
      const { start } = statement.span;
      const definitionTime = entry ? definitionTimeOfVariable(entry) : definitionTimeIn(container, start);
      const { frame } = this.outside(entry ? this.program.names.homeOf(entry) : container, start, definitionTime, true);
      const assignment =
        statement.kind === 'expression' && statement.expression.kind === 'assign' ? statement.expression : undefined;
      const [target, value] = assignment
        ? [assignment.target, assignment.value]
        : [entry?.name, entry?.declaration.initialiser];
      if (target?.kind !== 'name' || !value || assignment?.operator) return frame;
      const operand = evaluateAs(
        frameWith(frame, { initialising: entry }),
        value,
        resolveType(frame, entry?.declaration.type),
      );
      recorder.add(frame, 'declaration', statement.span, operand, target);
      return frame;
    });
  }

  /** The state outside any function, with the `given`s above. */
  outside(container: Container, offset: number, definitionTime?: DefinitionTime, isConstructing = false): Moment {
    const run = new Run(this.program, container, { isConstructing });
    const frame = topFrame(run, { definitionTime, cursor: { givens: this.givensOf(undefined, offset), offset: -1 } });
    passTo(frame, offset);
    return momentOf(frameWith(frame, { cursor: undefined }));
  }

  /** The state in code that execution never reaches: its locals have no value. */
  unreached(site: Site | undefined, offset: number): Moment {
    const { frame } = this.outside(site ? this.containerOf(site) : this.program.main.root, offset);
    const statement = site?.item.statement ?? this.itemAt(offset)?.statement;
    const isLocal = (name: string) =>
      statement && usesIn(summaryOf(statement, frame.rules), name).some(({ reach }) => reach === 'local');
    const variable = variableAt(
      addressAt(frame.run.memory.outerCell(unknown(undefined, 'This code is never reached.'), false)),
    );
    return momentOf(
      frameWith(frame, { scope: new LocalScope(undefined, (name) => (isLocal(name) ? variable : undefined)) }),
    );
  }

  private forget(declaration: FunctionDeclaration): void {
    this.recordings.delete(declaration);
    // Nested functions are identified by their nodes, so a body that has any must not be lowered again.
    if (this.inner.get(declaration)?.length === 0) declaration.releaseBody?.();
  }

  /** With its prototype, which has the defaults. */
  private entryOf({ declaration, item }: Site, home: Container): FunctionEntry {
    const mayHavePrototype = declaration === item.statement && this.program.rules.hasHeaders;
    const overloads = mayHavePrototype
      ? functionsOf(this.program.names.memberOf(originalOf(home), declaration.name.name))
      : [];
    return overloads.find((each) => each.declaration === declaration) ?? functionEntry(declaration, item.container);
  }

  /** The `given`s of the function itself, and those above it in the functions and the file around it. */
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

  /** A `given` may ask about its own function while that is being run, and gets what has been recorded so far. */
  private once(key: object, work: (recording: Recording) => Frame): Recording {
    let recording = this.recordings.get(key);
    if (!recording) {
      this.recordings.set(key, (recording = this.newRecording()));
      record(recording, work);
    }
    return recording;
  }
}

/** Whether a nested function sees the `this` of its item. */
function keepsSelf({ declaration, outer, item }: Site): boolean {
  if (declaration === item.statement) return !declaration.modifiers.includes('static');
  return !declaration.modifiers.includes('unbound') && (!outer || keepsSelf(outer));
}

/** Does the run. If its budget runs out, the lines recorded until then stay valid. */
export function record(recording: Recording, work: (recording: Recording) => Frame): void {
  recording.frame = orElse(undefined, () => work(recording));
  if (!recording.frame) recording.recorder.markAs(undefined, 0);
}
