import { NONE } from '../../language/fact';
import type { Entity, VariableEntry } from '../../source/host/symbols/entries';
import type { Container } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import type { Given } from '../host-code';
import type { HostRules } from '../languages/rules';
import { type DefinitionTime, isBoundInBody } from '../program/definition-time';
import type { Resolver } from '../program/resolver';
import { UNKNOWN } from '../values/abstract-value';
import type { Mutable } from '../values/derive';
import { type Evaluated, evaluated } from '../values/evaluated';
import type { Path } from '../values/paths';
import { LocalScope } from '../values/scope';
import type { Cell } from '../values/store';
import type { Type, TypeArguments } from '../values/types';
import type { Recorder } from './recorder';
import type { Run } from './run';

/** Collects the paths that leave a loop or a `switch` by `break`, and a loop's body by `continue`. */
export interface JumpTarget {
  readonly label?: string;
  readonly breaks: (Path | undefined)[];
  readonly continues?: (Path | undefined)[];
}

/** The surroundings of one piece of code. A block or a loop runs in a changed copy. */
export interface Frame {
  readonly run: Run;
  readonly resolver: Resolver;
  readonly rules: HostRules;
  readonly scope: LocalScope;
  readonly targets: readonly JumpTarget[];
  readonly returns: (Path | undefined)[];
  /** Holds the returned value. */
  readonly result: Cell;
  readonly resultType?: Type;
  /** Set in a called function. Its locals mean nothing to the user, who is looking at the caller. */
  readonly isCalled?: boolean;
  readonly declaration?: FunctionDeclaration;
  /** The global or field whose initialiser this is. */
  readonly initialising?: VariableEntry;
  readonly definitionTime?: DefinitionTime;
  readonly self?: Evaluated;
  /** The structure key of `this`, as the outermost function would spell it. */
  readonly selfKey?: string;
  readonly typeArguments?: TypeArguments;
  /** Absent in called functions, and in the passes through a loop that only find its effect. */
  readonly recorder?: Recorder;
  /** The `given`s of the outermost function, and the offset up to which they have been applied. */
  readonly cursor?: { readonly givens: readonly Given[]; offset: number };
  /** In a trial, which iteration of each enclosing loop this is. */
  readonly iterations?: readonly number[];
}

/** A copy for the caller to change. Unlike a spread, it gives all frames one hidden class. */
export function copyFrame(frame: Frame): Mutable<Frame> {
  return {
    run: frame.run,
    resolver: frame.resolver,
    rules: frame.rules,
    scope: frame.scope,
    targets: frame.targets,
    returns: frame.returns,
    result: frame.result,
    resultType: frame.resultType,
    isCalled: frame.isCalled,
    declaration: frame.declaration,
    initialising: frame.initialising,
    definitionTime: frame.definitionTime,
    self: frame.self,
    selfKey: frame.selfKey,
    typeArguments: frame.typeArguments,
    recorder: frame.recorder,
    cursor: frame.cursor,
    iterations: frame.iterations,
  };
}

export const frameWith = (frame: Frame, changes: Partial<Frame>): Frame => Object.assign(copyFrame(frame), changes);

/** A new frame for a function, or for code that stands directly in a container. */
export function frameIn(
  run: Run,
  container: Container,
  declaration?: FunctionDeclaration,
  scope = new LocalScope(),
): Mutable<Frame> {
  const resolver = run.program.resolverFor(container, declaration?.span);
  const result = run.memory.store.create(UNKNOWN);
  return copyFrame({ run, resolver, rules: resolver.rules, scope, targets: NONE, returns: [], result, declaration });
}

/** The outermost frame of a run. */
export function topFrame(run: Run, details: Partial<Frame> = {}): Frame {
  const self = run.container.kind === 'class' ? evaluated(run.self) : undefined;
  return frameWith(frameIn(run, run.container, details.declaration), { self, selfKey: 'this', ...details });
}

export function inBlock(frame: Frame): Frame {
  const inner = copyFrame(frame);
  inner.scope = new LocalScope(frame.scope);
  return inner;
}

export const unrecorded = (frame: Frame): Frame => (frame.recorder ? frameWith(frame, { recorder: undefined }) : frame);
export const isInLoop = ({ targets }: Frame): boolean => targets.some(({ continues }) => continues);

/** What a name that is no local stands for. Undefined if it is not the user's. */
export function lookUp({ run, resolver, definitionTime }: Frame, path: string): Entity | undefined {
  return definitionTime && isBoundInBody(definitionTime, path)
    ? run.program.names.memberOf(definitionTime.container, path)
    : resolver.lookUp(path);
}
