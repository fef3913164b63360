import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import {
  type Container,
  type EnumeratorEntry,
  type FunctionEntry,
  initialiserOf,
  originalOf,
  type Outline,
  type VariableEntry,
} from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { definingVariable } from '../program/definition-time';
import type { Program } from '../program/program';
import { summaryOf, usesIn } from '../program/uses';
import { type AbstractValue, hostNumber, known, UNKNOWN, withProvenance } from '../values/abstract-value';
import { sameValue } from '../values/equality';
import { factOf } from '../values/facts';
import { FLOW_LIMITS, orElse } from '../values/limits';
import { declaredValueOf } from './declarations';
import { runFunction, runScript } from './entry-points';
import { evaluate } from './expressions';
import { Run, type RunOptions, topFrame } from './frame';
import { wholeNumberOf } from './types';

/** The value that something outside a function starts with, in the run that worked it out. */
export interface Start {
  readonly held: AbstractValue;
  readonly run: Run;
  /** Where the value is written, in the file of the run. */
  readonly span?: Span;
  readonly trace?: Trace;
}

interface Worked {
  readonly starts: Map<object, Start | undefined>;
  depth: number;
}

const WORKED = new WeakMap<Program, Worked>();

/** Works a start out once for each version. One that needs itself, or runs out of budget, has none. */
function once(
  program: Program,
  key: object,
  container: Container,
  options: RunOptions,
  work: (run: Run) => Omit<Start, 'run'>,
) {
  const worked = WORKED.get(program) ?? { starts: new Map<object, Start | undefined>(), depth: 0 };
  WORKED.set(program, worked);
  if (worked.starts.has(key) || worked.depth >= FLOW_LIMITS.definitionDepth) return worked.starts.get(key);
  worked.starts.set(key, undefined);
  worked.depth++;
  try {
    const run = new Run(program, container, options);
    worked.starts.set(
      key,
      orElse(undefined, () => ({ ...work(run), run })),
    );
  } finally {
    worked.depth--;
  }
  return worked.starts.get(key);
}

export function initialisedStart(program: Program, entry: VariableEntry): Start | undefined {
  const initialiser = initialiserOf(entry);
  if (!initialiser) return undefined;
  return once(program, entry, program.names.homeOf(entry), { isConstructing: true }, (run) => {
    const frame = topFrame(run, { initialising: entry, defining: definingVariable(entry) });
    const { held, trace } = declaredValueOf(frame, entry.declaration?.type, initialiser);
    return { held, span: initialiser.span, trace };
  });
}

export function enumeratorStart(program: Program, entry: EnumeratorEntry): AbstractValue {
  const { declaration, position, container } = entry;
  const base = declaration.members.slice(0, position + 1).findLastIndex(({ initialiser }) => initialiser);
  const { whole } = rulesOf(container.outline);
  const initialiser = declaration.members.at(base)?.initialiser;
  if (base < 0 || !initialiser) return known(hostNumber(position, whole));
  const start = once(program, initialiser, container, {}, (run) => evaluate(topFrame(run), initialiser));
  const first = wholeNumberOf(start?.held);
  return first === undefined
    ? UNKNOWN
    : withProvenance(known(hostNumber(first + position - base, whole)), start?.held.provenance);
}

/** What a variable holds once the top level of its script has run. */
export function scriptStart(program: Program, entry: VariableEntry): Start | undefined {
  const outline: Outline = entry.container.outline;
  const end = once(program, outline, outline.root, { script: outline, isTrusting: true }, (run) => {
    runScript(topFrame(run));
    return { held: UNKNOWN };
  });
  const held = end?.run.outerCells.get(entry)?.current;
  return end && held && { held, run: end.run, span: initialiserOf(entry)?.span };
}

export const fieldKey = (name: string): string => `this.${name}`;

/** The constructors, of the class or else of its nearest base, that set a field or change it. */
export function constructorsSetting(program: Program, container: Container, name: string): readonly FunctionEntry[] {
  const sets = ({ declaration, container: { outline } }: FunctionEntry) =>
    usesIn(summaryOf(declaration, rulesOf(outline)), name).some(
      ({ action, reach }) => reach !== 'local' && action !== 'read',
    );
  const classes = [originalOf(container), ...program.names.ancestryOf(container).classes];
  return classes.map((each) => program.names.constructorsOf(each).filter(sets)).find(({ length }) => length > 0) ?? [];
}

/** What the constructors leave in a field, if they agree. */
export function constructedStart(
  program: Program,
  constructors: readonly FunctionEntry[],
  name: string,
): Start | undefined {
  const starts = constructors.map((entry) => {
    const options = { isConstructing: true, isTrusting: true };
    const end = once(program, entry.declaration, program.names.homeOf(entry), options, (run) => {
      runFunction(topFrame(run), entry);
      return { held: UNKNOWN };
    });
    const held = end?.run.outerCells.get(fieldKey(name))?.current;
    return end && held && { held, run: end.run, span: end.run.memory.contentOf(held).definition?.span };
  });
  const values = starts.map((start) => start && factOf(start.held, start.run.memory));
  const agree = values.every(
    (fact) => fact?.status === 'known' && values[0]?.status === 'known' && sameValue(fact.value, values[0].value),
  );
  return agree || starts.length === 1 ? starts.at(0) : undefined;
}
