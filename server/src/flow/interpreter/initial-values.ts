import type { Span } from '../../language/span';
import {
  type EnumeratorEntry,
  type FunctionEntry,
  initialiserOf,
  type VariableEntry,
} from '../../source/host/symbols/entries';
import type { Container } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { definitionTimeOfVariable } from '../program/definition-time';
import type { Program } from '../program/program';
import { summaryOf, usesIn } from '../program/uses';
import { type AbstractValue, knownNumber, UNKNOWN } from '../values/abstract-value';
import { sameValue } from '../values/equality';
import { flatten } from '../values/facts';
import { FLOW_LIMITS, orElse } from '../values/limits';
import { remember } from '../values/memo';
import { wholeNumberOf } from '../values/queries';
import { withDefinition } from './assignments';
import { runFunction, runScript } from './entry-points';
import { evaluate, evaluateAs } from './expressions';
import { topFrame } from './frame';
import { Run, type RunOptions } from './run';
import { resolveType } from './types';

/** The value that a global or a field has before any function runs, with the run that computed it. */
export interface InitialValue {
  readonly value: AbstractValue;
  readonly run: Run;
  /** Where the value is written, in the file of the run. */
  readonly span?: Span;
}

/** For each version of a file: the runs by the node that was run, and how many of them are under way. */
const RUNS = new WeakMap<Program, { readonly results: Map<object, InitialValue | undefined>; depth: number }>();

/** Does the work once for each version. Undefined if it depends on itself, or runs out of budget. */
function runOnce(
  program: Program,
  key: object,
  container: Container,
  options: RunOptions,
  work: (run: Run) => AbstractValue,
): InitialValue | undefined {
  const runs = remember(RUNS, program, () => ({ results: new Map<object, InitialValue | undefined>(), depth: 0 }));
  if (runs.results.has(key) || runs.depth >= FLOW_LIMITS.definitionDepth) return runs.results.get(key);
  runs.results.set(key, undefined);
  runs.depth++;
  try {
    const run = new Run(program, container, options);
    runs.results.set(
      key,
      orElse(undefined, () => ({ value: work(run), run })),
    );
  } finally {
    runs.depth--;
  }
  return runs.results.get(key);
}

export function valueOfInitialiser(program: Program, entry: VariableEntry): InitialValue | undefined {
  const initialiser = initialiserOf(entry);
  if (!initialiser) return undefined;
  const result = runOnce(program, entry, program.names.homeOf(entry), { isConstructing: true }, (run) => {
    const frame = topFrame(run, { initialising: entry, definitionTime: definitionTimeOfVariable(entry) });
    return withDefinition(frame, evaluateAs(frame, initialiser, resolveType(frame, entry.declaration?.type)));
  });
  return result && { value: result.value, run: result.run, span: initialiser.span };
}

export function valueOfEnumerator(
  program: Program,
  { declaration, position, container }: EnumeratorEntry,
): AbstractValue {
  const base = declaration.members.findLastIndex(({ initialiser }, at) => at <= position && initialiser);
  const { whole } = rulesOf(container.outline);
  const initialiser = declaration.members.at(base)?.initialiser;
  if (base < 0 || !initialiser) return knownNumber(position, whole);
  const work = (run: Run) => evaluate(topFrame(run), initialiser).value;
  const value = runOnce(program, initialiser, container, {}, work)?.value;
  const first = wholeNumberOf(value);
  return first === undefined ? UNKNOWN : knownNumber(first + position - base, whole, value?.provenance);
}

/** What a variable holds once the top level of its script has run. */
export function valueAfterScript(program: Program, entry: VariableEntry): InitialValue | undefined {
  const { outline } = entry.container;
  const run = runOnce(program, outline, outline.root, { script: outline, ignoresOpaqueCalls: true }, (started) => {
    runScript(topFrame(started));
    return UNKNOWN;
  })?.run;
  const value = run?.outerCells.get(entry)?.current;
  return run && value && { value, run, span: initialiserOf(entry)?.span };
}

/** The constructors, of the class or else of its nearest base, that set a field or change it. */
export function constructorsSetting({ names }: Program, container: Container, name: string): readonly FunctionEntry[] {
  const sets = ({ declaration, container: { outline } }: FunctionEntry) =>
    usesIn(summaryOf(declaration, rulesOf(outline)), name).some(
      ({ action, reach }) => reach !== 'local' && action !== 'read',
    );
  return names.nearestConstructors(container, sets);
}

/** What the constructors leave in a field, if they agree. */
export function valueAfterConstructors(
  program: Program,
  constructors: readonly FunctionEntry[],
  name: string,
): InitialValue | undefined {
  const results = constructors.map((entry) => {
    const options = { isConstructing: true, ignoresOpaqueCalls: true };
    const work = (started: Run) => runFunction(started, entry).result.current;
    const run = runOnce(program, entry.declaration, program.names.homeOf(entry), options, work)?.run;
    const value = run?.outerCells.get(name)?.current;
    return run && value && { value, run, span: run.memory.contentOf(value).definition?.span };
  });
  if (results.length === 1) return results[0];
  const [first, ...others] = results.map((result) => result && flatten(result.value, result.run.memory));
  const agree =
    first?.kind === 'known' &&
    others.every((other) => other?.kind === 'known' && sameValue(other.concrete, first.concrete));
  return agree ? results[0] : undefined;
}
