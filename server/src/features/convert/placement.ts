import { fromWrittenAngles, toWrittenAngles, type EulerForm } from '../../conventions/euler-forms';
import { entriesOf } from '../../engines/toolkit/namespace';
import { asMatrix, asQuat } from '../../language/data-types';
import { isSameThing } from '../../language/same-thing';
import { valueOf, walkTrace, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import type { Vec3 } from '../../math/vector';
import type { Destination } from '../destination';
import type { Form } from './forms';
import { tidyAngles } from './tidy';
import type { Writer } from './writers';

/** Code that compiles at a destination, before its names are linked. */
export interface Placement {
  readonly destination: Destination;
  readonly code: string;
  /** The code's value, in the type that it has there. */
  readonly value?: Value;
}

interface Candidate {
  readonly code: string;
  readonly trace: Trace;
  readonly value: Value;
}

/**
 * Fits a form of a value to a type that the destination takes. The form is first tried unchanged, in the destination's
 * alternatives and then in the destination. Failing that, it is wrapped in one of the engine's conversions.
 */
export function place(form: Form, value: Value, writer: Writer, destination: Destination): Placement | undefined {
  const { types, foreignType, eulerForm, alternatives = [] } = destination;
  const read = (code: string): Candidate[] => {
    const trace = writer.evaluate?.(code);
    const result = valueOf(trace);
    return trace && result ? [{ code, trace, value: result }] : [];
  };
  const own = read(form.text).at(0);
  if (foreignType !== undefined) return undefined;
  if (!own) return types ? undefined : { destination, code: form.text };

  const alike = (codes: readonly string[]) =>
    codes.flatMap(read).filter((other) => [value, own.value].some((each) => isSameThing(other.value, each)));
  const direct = [own, ...alike(unwrapped(own))];
  for (const each of [...alternatives, destination]) {
    const placement = firstFit(direct, each, writer);
    if (placement) return placement;
  }
  const takesAngles = eulerForm && form.kind === 'euler' && types?.some(({ kind }) => kind === 'vector');
  const angles = takesAngles ? anglesAsVector(value, eulerForm, writer) : undefined;
  if (angles !== undefined) return { destination, code: angles };
  const conversions = entriesOf(writer.spelling.conversions ?? {}).find(([name]) => name === own.value.type?.name)?.[1];
  return firstFit(alike((conversions ?? []).map((convert) => convert(own.code, writer.pen))), destination, writer);
}

/** A form may itself end in a conversion, as `Quaternion(Basis.looking_at(…))` does. */
function unwrapped({ code, trace: { operands } }: Candidate): string[] {
  return operands.length === 1 ? [code.slice(operands[0].span.start, operands[0].span.end)] : [];
}

function firstFit(candidates: readonly Candidate[], destination: Destination, writer: Writer): Placement | undefined {
  for (const candidate of candidates) {
    const fits = hasType(candidate.value, destination) && (!destination.isConstant || isConstant(candidate.trace));
    const code = fits ? codeFor(candidate, destination, writer) : undefined;
    if (code !== undefined) return { destination, code, value: candidate.value };
  }
  return undefined;
}

function hasType(value: Value, { types, rows, eulerForm, eulerOrder }: Destination): boolean {
  // A member that holds angles copies them, and reads them in its own order.
  if (eulerForm && value.kind === 'euler' && value.form.order !== (eulerOrder ?? eulerForm.order)) return false;
  const position = types?.findIndex(({ name }) => name === value.type?.name) ?? 0;
  return position > 0 || (position === 0 && (rows === undefined || asMatrix(value)?.length === rows));
}

/** Only a constructor that stores its arguments is sure to run at compile time. */
function isConstant(whole: Trace): boolean {
  return walkTrace(whole).every(({ call, fact }) => {
    if (!call || fact.status !== 'known') return true;
    const { meaning } = call.overload;
    const isConstructor = call.callable.name === fact.value.type?.name || call.callable.name === 'from_cols';
    return meaning === 'components' || meaning === 'wxyz' || (isConstructor && meaning === undefined);
  });
}

function codeFor(
  { code, trace, value }: Candidate,
  destination: Destination,
  { spelling }: Writer,
): string | undefined {
  const { call, operands } = trace;
  const args = () => code.slice(operands[0].span.start, operands[operands.length - 1].span.end);
  if (destination.isSetter) return spelling.setters?.callFor(code);
  if (destination.spreadAs) return call?.overload.meaning === destination.spreadAs ? args() : undefined;
  // A declaration's brackets call the constructor already.
  return destination.brackets && operands.length > 0 && call?.callable.name === value.type?.name ? args() : code;
}

/** A rotation as the vector of angles that some members and functions take. Angles of the same kind keep their turns. */
function anglesAsVector(value: Value, form: EulerForm, { spelling, pen }: Writer): string | undefined {
  const rotation = asQuat(value);
  const isAlike = value.kind === 'euler' && value.form.order === form.order;
  const angles: Vec3 | undefined = isAlike
    ? toWrittenAngles(fromWrittenAngles(value.value, value.form), form)
    : rotation && tidyAngles(rotation, form);
  const number = form.unit === 'radians' ? pen.radians : pen.number;
  return angles && spelling.vector(angles, { ...pen, number, numbers: (all) => all.map(number).join(', ') });
}
