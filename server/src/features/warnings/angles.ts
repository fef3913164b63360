import type { AngleUnit } from '../../conventions/engines';
import type { CodeLine, HostCode } from '../../flow/host-code';
import { formatNumber } from '../../language/display/numbers';
import { visibleParameters } from '../../language/signature';
import type { Trace } from '../../language/trace';
import { TAU, toDegrees } from '../../math/scalar';
import { exactValueOf, originOf, type Suspicion } from './suspicion';

/** Degrees where a function takes radians, and radians where it takes degrees. */
export function suspectAngles({ call, operands }: Trace): Suspicion[] {
  if (!call) return [];
  return visibleParameters(call.overload).flatMap(({ unit }, parameter) => {
    const position = call.positionOf(parameter);
    const argument = position < 0 ? undefined : operands.at(position);
    if (!unit || !argument || (call.overload.meaning !== 'euler' && holdsPhases(argument))) return [];
    return suspectEach([argument], unit, call.callable.name);
  });
}

/** The same where a line sets a member that holds angles, on an object of any type: `mesh.rotation.x = 90`. */
export function suspectStoredAngles({ kind, target, trace }: CodeLine, code: HostCode, text: string): Suspicion[] {
  const setting = kind === 'assignment' && target ? assigning(target, trace) : callingSetter(trace, text);
  const unit = setting && code.vocabulary.likelyAngleUnit(setting.key);
  if (!unit) return [];
  // The code's own variable or field of that name may hold any unit.
  const member = setting.key.replace(/\.(?:[xyz]|set)$|\[\d\]$/, '');
  const own = code.scopeAt(trace.span.start).find(member);
  const isOwn = own?.declaration !== undefined || (own?.fact.status === 'known' && own.fact.value.kind === 'record');
  return isOwn ? [] : suspectEach(setting.values, unit, member);
}

interface Setting {
  readonly key: string;
  readonly values: readonly Trace[];
}

function assigning({ name, span }: NonNullable<CodeLine['target']>, trace: Trace): Setting {
  const sum = trace.form === 'cast' ? trace.operands[0] : trace;
  if (sum.span.start !== span.start || sum.form !== 'operator') return { key: name, values: [trace] };
  // Of the compound assignments, only `+=` and `-=` take an angle.
  return { key: name, values: sum.label === '+' || sum.label === '-' ? sum.operands.slice(1) : [] };
}

function callingSetter({ form, label, operands }: Trace, text: string): Setting | undefined {
  const receiver = form === 'call' ? operands.at(0) : undefined;
  if (receiver?.form !== 'member') return undefined;
  return { key: `${text.slice(receiver.span.start, receiver.span.end)}.${label}`, values: operands.slice(1) };
}

function suspectEach(values: readonly Trace[], unit: AngleUnit, taker: string): Suspicion[] {
  return values.flatMap(anglesIn).flatMap((angle) => suspectAngle(angle, unit, taker) ?? []);
}

/** Whether a vector holds arbitrary phases, as in `cos(vec3(13, 15, 17))`, where the multiple of 15 is not in degrees. */
function holdsPhases(argument: Trace): boolean {
  const value = exactValueOf(argument);
  return value?.kind === 'vector' && value.value.some((amount) => Math.abs(amount) > TAU && amount % 15 !== 0);
}

/** The components of a vector of angles that is built on the spot, or else the argument itself. */
function anglesIn(argument: Trace): readonly Trace[] {
  if (argument.form === 'cast' && argument.operands.length === 1) return anglesIn(argument.operands[0]);
  const isBuilt =
    argument.call?.overload.meaning === 'components' || argument.form === 'tuple' || argument.form === 'list';
  return isBuilt ? argument.operands.flatMap(anglesIn) : [argument];
}

function suspectAngle(angle: Trace, unit: AngleUnit, taker: string): Suspicion | undefined {
  const value = exactValueOf(angle);
  const amounts = value?.kind === 'vector' ? value.value : value?.kind === 'number' ? [value.value] : [];
  const place = { at: angle, causes: [angle] };
  if (unit === 'radians') {
    const degrees = amounts.find(
      (amount) => Math.abs(amount) > TAU && Math.abs(amount) <= MAX_DEGREES && amount % 15 === 0,
    );
    if (degrees === undefined) return undefined;
    const message = `${taker} takes radians, but ${degrees} looks like degrees.`;
    return { code: 'degrees-as-radians', message, hint: 'Convert it to radians.', ...place };
  }
  const radians = amounts.find((amount) => amount !== 0);
  if (radians === undefined || Math.abs(radians) > 2 * TAU || powerOfPi(angle, 0) !== 1) return undefined;
  const message = `${taker} takes degrees, but this is in radians: it gives ${formatNumber(radians, 3)}°, not ${formatNumber(toDegrees(radians), 4)}°.`;
  return { code: 'radians-as-degrees', message, ...place };
}

/** Larger round numbers are seeds of hash functions and frequencies more often than they are angles. */
const MAX_DEGREES = 3600;
const MAX_EXPRESSION_DEPTH = 8;

/** How many factors of π an expression holds: 1 for radians made from π or from degrees, and 0 again once converted back. */
function powerOfPi(trace: Trace, depth: number): number {
  const origin = originOf(trace);
  const value = exactValueOf(origin);
  if (depth > MAX_EXPRESSION_DEPTH) return NaN;
  if (value?.kind === 'number' && value.convertsTo) return value.convertsTo === 'radians' ? 1 : -1;
  const powers = origin.operands.map((operand) => powerOfPi(operand, depth + 1));
  const meaning = origin.call?.overload.meaning;
  if (meaning === 'toRadians' || meaning === 'toDegrees') return powers[0] + (meaning === 'toRadians' ? 1 : -1);
  if (origin.form === 'operator' && origin.label === '*') return powers[0] + powers[1];
  if (origin.form === 'operator' && origin.label === '/') return powers[0] - powers[1];
  if (origin.form === 'operator' || meaning === 'components') {
    const [first = 0, ...others] = powers.filter((_, position) => !isZero(origin.operands[position]));
    return others.every((power) => power === first) ? first : NaN;
  }
  // Nothing is known of the unit of what another function returns.
  if (origin.form === 'call' && origin.operands.length > 0) return NaN;
  return value?.kind === 'number' ? powerInConstant(Math.abs(value.value)) : NaN;
}

function isZero(trace: Trace): boolean {
  const value = exactValueOf(trace);
  return value?.kind === 'number' && value.value === 0;
}

const MULTIPLES_OF_PI = [1, 2, 1 / 2, 1 / 3, 1 / 4, 1 / 6, 1 / 8, 1 / 180];

function powerInConstant(constant: number): number {
  const isNear = (target: number) => Math.abs(constant / target - 1) < 1e-5;
  if (MULTIPLES_OF_PI.some((multiple) => isNear(multiple * Math.PI))) return 1;
  // A rounded 57.3 converts to degrees as surely as the exact factor does.
  return Math.abs(constant - toDegrees(1)) < 0.5 || isNear(1 / Math.PI) ? -1 : 0;
}
