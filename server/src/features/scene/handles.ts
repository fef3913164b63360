import { parameterFor, valueOf, type Trace } from '../../language/trace';
import { toDegrees } from '../../math/scalar';
import { toVec3, type Vector } from '../../math/vector';
import type { Literal, NumberHandle, RingHandle } from '../../protocol/handle';
import type { Exhibit } from './exhibit';
import { isWrittenAngle, literalBehind, literalInAngle, literalOf, numberIn } from './literals';
import { readSpelling } from './number-spelling';
import { piFractionOf } from './pi-fractions';
import type { Influence, SourceText } from './source-text';

export const MAX_NUMBERS = 18;
const SLIDER_STEPS = 100;

/** Lets a vector be dragged along each axis whose component is a literal. */
export function offerPoint(exhibit: Exhibit, ink = exhibit.ink): void {
  const { value, trace, label } = exhibit;
  const { source } = exhibit.workshop;
  if (!source || !trace || (value.kind !== 'vector' && value.kind !== 'complex')) return;
  const found =
    value.kind === 'complex'
      ? complexLiterals(source, trace)
      : (componentsOf(trace, value.value) ?? []).slice(0, 3).map((part) => literalBehind(source, part, trace));
  const literals = withoutShared(found);
  const axes = literals.flatMap((literal, axis) => (literal ? [axis] : []));
  if (axes.length === 0) return;
  const id = `point ${exhibit.workshop.handles.length}`;
  const known = literals.filter((literal) => literal !== undefined);
  const isOffered = exhibit.workshop.handles.some((handle) => handle.literals[0].start === known[0].start);
  if (!isOffered) exhibit.addHandle({ kind: 'point', id, label, ink, at: toVec3(value.value), axes, literals: known });
}

/** The expression of each component, where the trace spells the components out. */
export function componentsOf(trace: Trace, components: Vector): readonly Trace[] | undefined {
  const { form, call, operands } = trace;
  const meaning = call?.overload.meaning;
  const isSpelledOut = form === 'tuple' || form === 'list' || meaning === 'components' || meaning === 'wxyz';
  const inOrder = call ? operands.map((operand, index) => operands[call.positionOf(index)] ?? operand) : operands;
  const args = inOrder.slice(receiverCount(trace));
  // Python's engines take the components as one sequence.
  const written = call && args.length === 1 && ['tuple', 'list'].includes(args[0].form) ? args[0].operands : args;
  if (!isSpelledOut || written.length !== components.length) return undefined;
  const ordered = meaning === 'wxyz' ? [...written.slice(1), written[0]] : written;
  const agrees = (part: Trace, index: number) =>
    Math.abs(numberIn(part) - components[index]) <= 1e-6 * Math.abs(components[index]);
  return ordered.every(agrees) ? ordered : undefined;
}

/** 1 for a call that overwrites its first operand, as `v.set(1, 2, 3)` does. */
const receiverCount = ({ call }: Trace) => (call?.overload.parameters.at(0)?.access ? 1 : 0);

export type RingPlace = Omit<RingHandle, 'kind' | 'literals'>;

/** Lets an angle be turned. `sign` is −1 where it is written against the right-hand formula. */
export function offerAngle(
  exhibit: Exhibit,
  angle: { readonly trace: Trace; readonly user?: Trace; readonly inDegrees: boolean; readonly sign?: number },
  place: RingPlace,
): void {
  const { source, handles } = exhibit.workshop;
  const ofPi = source?.chain(angle.trace).flatMap((trace) => piFractionOf(source.analysis, trace) ?? []);
  const literal = ofPi?.at(0) ?? (source && literalInAngle(source, angle.trace, angle.user));
  if (!literal || handles.some(({ literals }) => literals[0].start === literal.start)) return;
  const perRadian = angle.inDegrees && !isWrittenAngle(angle.trace) ? toDegrees(1) : 1;
  const rate = literal.rate * perRadian * (angle.sign ?? 1);
  exhibit.addHandle({ kind: 'ring', ...place, literals: [{ ...literal, rate }] });
}

/** Lets a quaternion be turned, if all four of its components are literals that may have fractions. */
export function offerQuaternion(exhibit: Exhibit, places: readonly RingPlace[]): void {
  const { value, trace } = exhibit;
  const { source } = exhibit.workshop;
  if (!source || !trace || value.kind !== 'quat') return;
  const found = (componentsOf(trace, value.value) ?? []).map((part) => literalBehind(source, part, trace));
  const literals = withoutShared(found).filter((literal): literal is Literal => literal?.rate === 1 && !literal.whole);
  if (literals.length === 4) for (const place of places) exhibit.addHandle({ kind: 'ring', ...place, literals });
}

/** The sliders that a value rests on, and then its nearest plain numbers. */
export function numberHandles(source: SourceText, root: Trace, name: string): NumberHandle[] {
  const handles = new Map<number, Omit<NumberHandle, 'id'>>();
  for (const influence of source.influences(root)) {
    const { trace, user } = influence;
    const isWanted = handles.size < MAX_NUMBERS || user?.trace.call?.callable.name === 'slider';
    const handle = isWanted && !handles.has(trace.span.start) ? numberHandle(source, influence, name) : undefined;
    if (handle) handles.set(trace.span.start, handle);
  }
  const [sliders, plain] = [true, false].map((ranged) =>
    [...handles.values()].filter(({ range }) => (range !== undefined) === ranged),
  );
  const inTextOrder = (some: typeof plain) => some.sort((a, b) => a.literals[0].start - b.literals[0].start);
  const chosen = [...inTextOrder(sliders), ...inTextOrder(plain.slice(0, MAX_NUMBERS))];
  return chosen.map((handle, index) => {
    // Two vectors of one name, such as two calls' `axis`, each get a row.
    const { group, label } = handle;
    const namesakes = chosen.slice(0, index).filter((other) => other.group === group && other.label === label).length;
    const isRepeated = namesakes > 0 && group !== '' && /^[xyzw]$/.test(label);
    return { ...handle, id: `number ${index}`, group: isRepeated ? `${group} ${namesakes + 1}` : group };
  });
}

function numberHandle(
  source: SourceText,
  influence: Influence,
  rootName: string,
): Omit<NumberHandle, 'id'> | undefined {
  const { trace, user } = influence;
  if (isPartOfPiAngle(source, user)) return undefined;
  const literal = piAngleOf(source, influence) ?? literalOf(source, trace, user?.trace);
  if (!literal) return undefined;
  // A number's gestures are in the unit that it is written in.
  const literals = [{ ...literal, rate: 1 }];
  const slider = user?.trace.call?.callable.name === 'slider' ? user.trace.call : undefined;
  if (!user || !slider) {
    return { kind: 'number', ...namesOf(influence, rootName), literals, step: stepFor(literal, influence) };
  }
  if (user.trace.operands.indexOf(trace) !== slider.positionOf(0)) return undefined;
  const [min, max, step] = [1, 2, 3].map((parameter) => {
    const value = slider.argumentFor(parameter);
    return value?.kind === 'number' ? Number((value.value * literal.rate).toPrecision(12)) : NaN;
  });
  if (!(min < max && Number.isFinite(max - min))) return undefined;
  const fine = 10 ** Math.floor(Math.log10((max - min) / SLIDER_STEPS));
  return {
    kind: 'number',
    group: '',
    label: namesOf(user, rootName).label,
    literals,
    step: step > 0 ? step : fine,
    range: [min, max],
  };
}

/** A fraction of π that is a whole angle. In `PI * r * r` it is none. */
function piAngleOf({ analysis }: SourceText, { trace, user }: Influence): Literal | undefined {
  const isAngle = user && parameterFor(user.trace, trace)?.unit === 'radians';
  const standsAlone = trace.label === '/' && user?.trace.form !== 'operator';
  return isAngle || standsAlone ? piFractionOf(analysis, trace) : undefined;
}

function isPartOfPiAngle(source: SourceText, user: Influence | undefined): boolean {
  return user !== undefined && (piAngleOf(source, user) !== undefined || isPartOfPiAngle(source, user.user));
}

/** The nearest names that say what a number is for: `speed`, `target` and `x`, or `camera` and `fov`. */
function namesOf({ trace, name, user }: Influence, rootName: string): Pick<NumberHandle, 'group' | 'label'> {
  if (name !== undefined) return { group: '', label: name };
  if (!user) return { group: '', label: /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(rootName) ? rootName : '' };
  const { form, call, operands } = user.trace;
  const meaning = call?.overload.meaning;
  // One side of a sum is not the variable that the sum is assigned to.
  if (form === 'operator' && trace.form !== 'literal' && operands.length > 1) return { group: '', label: '' };
  const owner = namesOf(user, rootName);
  const isComponent = form === 'tuple' || ((meaning === 'components' || meaning === 'wxyz') && operands.length > 1);
  const component = (meaning === 'wxyz' ? 'wxyz' : 'xyzw').charAt(operands.indexOf(trace) - receiverCount(user.trace));
  const parameters = call?.overload.parameters ?? [];
  const several = form === 'list' ? owner.label : parameters.find(({ count }) => count === 'repeated')?.name;
  if (!isComponent && several !== undefined) return { group: '', label: `${several}[${operands.indexOf(trace)}]` };
  const isWrapper = form !== 'call' || operands.length === 1;
  const label = isComponent
    ? component
    : isWrapper
      ? undefined
      : (parameterFor(user.trace, trace)?.name ?? user.trace.label);
  return label === undefined ? owner : { group: owner.label, label };
}

/** A degree, or about a tenth of the number's first digit. */
function stepFor({ value, whole, text, pi }: Literal, { trace, user }: Influence): number {
  const unit = readSpelling(text)?.unit;
  if (pi || unit === 'deg' || unit === '°' || (user && parameterFor(user.trace, trace)?.unit === 'degrees')) return 1;
  const step = value === 0 ? 0.1 : Number(`1e${Math.floor(Math.log10(Math.abs(value))) - 1}`);
  return whole ? Math.max(1, step) : step;
}

/** The two numbers of `2 + 3i`. */
function complexLiterals(source: SourceText, trace: Trace): (Literal | undefined)[] {
  const { form, label, operands } = trace;
  if (form === 'literal') return [undefined, literalOf(source, trace)];
  const kinds = operands.map((operand) => valueOf(operand)?.kind).join();
  if (form !== 'operator' || (label !== '+' && label !== '-') || kinds !== 'number,complex') return [];
  const [real, imaginary] = operands.map((operand) => literalBehind(source, operand, trace));
  return [real, imaginary && { ...imaginary, rate: label === '-' ? -1 : 1 }];
}

/** One literal that feeds two components, as in `(size, size)`, cannot follow both. */
function withoutShared(literals: readonly (Literal | undefined)[]): (Literal | undefined)[] {
  const isShared = (literal: Literal) => literals.filter((other) => other?.start === literal.start).length > 1;
  return literals.map((literal) => (literal && !isShared(literal) ? literal : undefined));
}
