// A selection of code is one scene, so each matrix and object in it stands there once, as the last line leaves it.
import type { Analysis } from '../../analysis/analysis';
import { asMatrix } from '../../language/data-types';
import { mergeByName, type Fact } from '../../language/fact';
import { pointValue } from '../../language/members';
import { joinSpans } from '../../language/span';
import { valueOf, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { isCameraName } from '../reading/names';
import type { Statement } from './statements';

/** The variable and members with which a line starts: `this.camera.position` of `this.camera.position.set(…)`. */
const LEADING_PATH = /^(?:(?:this|self)(?:\.|->))?([\p{L}_$][\p{L}\d_$]*(?:(?:\.|->)[\p{L}_$][\p{L}\d_$]*)*)/u;
const PATH = /[\p{L}_$][\p{L}\d_$]*(?:(?:\.|->)[\p{L}_$][\p{L}\d_$]*)*/gu;
/** A type that starts an argument or an item of a tuple: `PointLight` in `spawn((PointLight::default(), …))`. */
const COMPONENT = /(?<=[(,]\s*)[A-Z][a-z]\w*(?=::|\s*[({,])/g;

/**
 * Of the lines that assign a matrix, only the last is kept. A line that changes a part of one, such as
 * `camera.lookAt(…)` or `proj[1][1] *= -1`, is replaced by the whole as it then is.
 */
export function finalStates(analysis: Analysis, statements: readonly Statement[]): Statement[] {
  const shown: (Statement | undefined)[] = [];
  /** By function and name, where each variable's latest statement stands in `shown`. */
  const positions = new Map<string, number>();
  for (const statement of statements) {
    const { name, kind, span, trace } = statement;
    const keyOf = (variable: string) => `${analysis.code?.functionAt(span.start)?.span.start} ${variable}`;
    const latest = (variable: string) => shown[positions.get(keyOf(variable)) ?? -1];
    const replace = (variable: string, next: Statement) => {
      if (kind !== 'declaration' && latest(variable)) shown[positions.get(keyOf(variable)) ?? -1] = undefined;
      positions.set(keyOf(variable), shown.push(next) - 1);
    };
    if (!kind || !trace) {
      shown.push(statement);
      continue;
    }
    const text = analysis.text.slice(span.start, span.end);
    const factOf = factsAfter(analysis, statement);
    const owners = kind === 'assignment' || kind === 'expression' ? prefixesOf(LEADING_PATH.exec(text)?.[1]) : [];
    const owner = owners.find((each) => each !== name && isPlacement(knownValue(factOf(each))));
    const changed = owner === undefined ? undefined : stateAfter(statement, owner, factOf(owner), latest(owner));
    if (owner !== undefined && changed) replace(owner, changed);
    else if (name !== undefined && (isPlacement(valueOf(trace)) || latest(name))) replace(name, statement);
    else shown.push(statement);

    // An object that a line hands to other code, or sets from an unknown value, may be anywhere afterwards.
    for (const variable of new Set(text.match(PATH)?.flatMap((path) => prefixesOf(LEADING_PATH.exec(path)?.[1])))) {
      const before = variable === name ? undefined : latest(variable);
      if (before?.trace && valueOf(before.trace)?.type?.isReference && factOf(variable)?.status === 'unknown')
        shown[positions.get(keyOf(variable)) ?? -1] = { ...before, mayChange: true };
    }
  }
  return shown.filter((statement) => statement !== undefined);
}

/**
 * A line without a value may still hand a matrix or a transform to the engine, as Bevy's `spawn` does. A lone
 * transform goes by the name of a component before it, a camera's if there is one.
 */
export function knownParts({ text }: Analysis, statement: Statement): Statement[] {
  const partsOf = (trace: Trace): Trace[] => {
    const value = valueOf(trace);
    if (!value) return trace.operands.flatMap(partsOf);
    return isPlacement(value) && (trace.form === 'call' || trace.form === 'operator') ? [trace] : [];
  };
  const { trace, kind, span } = statement;
  if (kind !== 'expression' || !trace || valueOf(trace)) return [];
  const position = positionSetBy(text, trace);
  if (position) return [position];
  const parts = partsOf(trace);
  const isAlone = parts.length === 1 && valueOf(parts[0])?.kind === 'transform';
  const types = (isAlone ? text.slice(span.start, parts[0].span.start).match(COMPONENT) : undefined) ?? [];
  const names = types.map((type) => type.replace(/Bundle$/, ''));
  const name = names.find(isCameraName) ?? names.at(0);
  return parts.map((part) => ({ name, span: part.span, pin: isAlone ? span : part.span, trace: part }));
}

/** `mesh.position.set(1, 2, 3)` says where a mesh stands within its parent, even if nothing else of it is known. */
export function positionSetBy(text: string, trace: Trace): Statement | undefined {
  const { span, label, operands } = trace;
  const facts = operands.slice(1).flatMap(({ fact }) => (fact.status === 'known' ? [fact] : []));
  const numbers = facts.flatMap(({ value }) => (value.kind === 'number' ? [value.value] : []));
  if (label !== 'set' || operands.length !== 4 || operands[0].label !== 'position' || numbers.length !== 3)
    return undefined;
  const assumptions = facts.map((fact) => fact.assumptions).reduce(mergeByName);
  const fact: Fact = { status: 'known', value: pointValue(numbers), assumptions };
  const name = text.slice(operands[0].span.start, operands[0].span.end);
  return { name, span, pin: span, trace: { span, form: 'tuple', fact, operands: operands.slice(1) }, mayChange: true };
}

/** Nothing where the line has left the variable as it was. */
function stateAfter(
  line: Statement,
  name: string,
  fact: Fact | undefined,
  before: Statement | undefined,
): Statement | undefined {
  const { span, trace } = line;
  if (!trace || fact?.status !== 'known') return undefined;
  const writes = line.kind === 'assignment' || changesReceiver(trace);
  if (!writes) return undefined;
  const pin = joinSpans(before?.pin ?? span, span);
  const own = valueOf(trace);
  if (own?.kind === 'matrix' && own.value.join() === asMatrix(fact.value)?.join()) return { ...line, name, pin };
  const operands = [...(before?.trace ? [before.trace] : []), trace];
  return { name, kind: line.kind, span, pin, trace: { span, form: 'other', fact, operands }, isFinalState: true };
}

function changesReceiver({ call, operands, form }: Trace): boolean {
  const isChained = form === 'call' && operands.length > 0 && changesReceiver(operands[0]);
  return isChained || (call?.writes?.has(0) ?? false);
}

function factsAfter({ code, text }: Analysis, { span }: Statement): (key: string) => Fact | undefined {
  const scope = code?.scopeAt(text[span.end] === ';' ? span.end + 1 : span.end);
  return (key) => scope?.find(key)?.fact;
}

function knownValue(fact: Fact | undefined): Value | undefined {
  return fact?.status === 'known' ? fact.value : undefined;
}

function isPlacement(value: Value | undefined): boolean {
  return value?.kind === 'matrix' || value?.kind === 'transform';
}

/** `a`, `a.b` and `a.b.c`. */
function prefixesOf(path: string | undefined): string[] {
  const steps = path?.split(/\.|->/) ?? [];
  return steps.map((_, last) => steps.slice(0, last + 1).join('.'));
}
