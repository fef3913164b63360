import type { Analysis } from '../../analysis/analysis';
import { asQuat, asVector } from '../../language/data-types';
import type { Known } from '../../language/fact';
import { valueOf, walkTrace, type Trace } from '../../language/trace';
import { typeName } from '../../language/type-names';
import { vectorValue, type Value } from '../../language/value';
import type { Goal } from '../../protocol/convert';
import { destinationOf, setterOf } from '../destination';
import { isAboutAngles } from './nearby-text';
import { formOfTrace, readAs } from './read-text';
import { subjectOf, type Subject } from './subject';

/** The value that a goal is about, of the expressions on a path. With `isSelected` it can only be the last. */
export function tracedSubjects(analysis: Analysis, path: readonly Trace[], goal: Goal, isSelected: boolean): Subject[] {
  const facts = path.map((trace) => knownOf(analysis, trace));
  const values = facts.map((fact) => fact?.value);
  const subjectAt = (depth: number): Subject[] => {
    const known = depth < 0 ? undefined : facts.at(depth);
    if (!known) return [];
    const trace = path[depth];
    const reading = {
      value: known.value,
      frame: analysis.conventionAt(trace.span.start).engine,
      label: typeName(known.value),
      span: trace.span,
      known,
      form: formOfTrace(trace),
    };
    const subject = subjectOf(reading, destinationOf(analysis, path.slice(0, depth + 1)), analysis);
    const whole = { ...subject, trace, aspect: depth > 0 ? aspectOf(path[depth - 1]) : undefined };
    if (isAboutAngles(goal) || goal === 'value') return [whole];
    return readAs(whole, {}).map((meaning) => ({ ...whole, ...meaning }));
  };
  if (isSelected) return subjectAt(path.length - 1);
  if (goal === 'value') return subjectAt(values.findIndex(Boolean));

  const number = subjectAt(numberIn(path));
  if (isAboutAngles(goal)) return number.length > 0 ? number : subjectAt(values.findLastIndex(isGeometry));
  const geometry = subjectAt(geometryIn(path, values));
  // A component of a quaternion is no angle and no field of view.
  const isComponent = values.at(-2)?.kind === 'quat' && number.at(0)?.destination.angle === undefined;
  if (geometry.length > 0)
    return geometry.map((subject) => ({ ...subject, number: isComponent ? undefined : number.at(0) }));
  return goal === 'any' ? number : [];
}

function knownOf(analysis: Analysis, trace: Trace): Known | undefined {
  const known = setterOf(analysis, trace)?.known ?? (trace.fact.status === 'known' ? trace.fact : undefined);
  const components =
    known?.value.kind === 'list' && trace.form === 'tuple' && analysis.language === 'python' && asVector(known.value);
  return components ? { ...known, value: vectorValue(components) } : known;
}

const isGeometry = (value?: Value) =>
  !!value && ['vector', 'quat', 'euler', 'matrix', 'transform'].includes(value.kind);

/** The innermost vector, rotation or matrix. A vector gives way to the rotation or the vector that it spells. */
function geometryIn(path: readonly Trace[], values: readonly (Value | undefined)[]): number {
  const depth = values.findLastIndex(isGeometry);
  if (depth < 1 || values[depth]?.kind !== 'vector') return depth;
  const outer = values.findLastIndex((value, at) => at < depth && value?.kind !== 'vector' && value?.kind !== 'list');
  const whole = outer < 0 ? undefined : values[outer];
  const isSpelled = whole && path[outer].form === 'call' && (asQuat(whole) !== undefined || whole.kind === 'matrix');
  if (isSpelled) return outer;
  return path[depth].form === 'tuple' && path[depth - 1].call && values[depth - 1]?.type ? depth - 1 : depth;
}

/** The number under the cursor with the arithmetic around it, as far as that names nothing of the user's own. */
function numberIn(path: readonly Trace[]): number {
  const isNumber = (trace: Trace) => valueOf(trace)?.kind === 'number';
  const isPlain = (trace: Trace): boolean =>
    isNumber(trace) &&
    trace.definition?.() === undefined &&
    trace.fact.status === 'known' &&
    trace.fact.assumptions.length === 0 &&
    (trace.form !== 'call' || trace.operands.length === 0 || trace.call?.overload.meaning === 'toRadians') &&
    trace.operands.every(isPlain);
  let depth = path.length - 1;
  if (depth < 0 || !isNumber(path[depth])) return -1;
  const own = depth;
  while (depth > 0 && isPlain(path[depth - 1])) depth--;
  // `pi / 2` and `radians(90)` are one angle each, while `1 / 45` only has one in it.
  const isArithmetic = ({ form }: Trace) => form === 'literal' || form === 'operator' || form === 'cast';
  return walkTrace(path[depth]).every(isArithmetic) ? own : depth;
}

function aspectOf({ call }: Trace): number | undefined {
  const parameter = call?.overload.parameters.findIndex(({ name }) => name?.startsWith('aspect')) ?? -1;
  const value = parameter < 0 ? undefined : call?.argumentFor(parameter);
  return value?.kind === 'number' && value.value > 0 ? value.value : undefined;
}
