import type { Convention } from '../conventions/engines';
import { toDegrees } from '../math/scalar';
import type { Budget } from './budget';
import type { Evaluation } from './evaluation';
import { Refusal, type WarningCode } from './problem';
import { tryScalarCall } from './scalar-form';
import { describeOverload, visibleParameters, type Callable, type Overload, type Parameter } from './signature';
import { typeName } from './type-names';
import { NOTHING, numberValue, type Value } from './value';

/** A classic mistake that a function has noticed in its own arguments. */
export interface Mistake {
  readonly code: WarningCode;
  readonly message: string;
  readonly hint?: string;
  readonly parameter?: number;
}

/** By position, the name that each argument was written with. */
export type ArgumentNames = readonly (string | undefined)[];

/** One call of one overload: what the function may ask while it runs, and the record of it afterwards. */
export class Call {
  value: Value = NOTHING;
  /** Sentences for the hover: a gimbal lock, the plane that culls, why a result is NaN. */
  notes?: string[];
  mistakes?: Mistake[];
  /** By parameter, the new value of each `out` or `inout` argument. */
  writes?: Map<number, Value>;

  constructor(
    readonly callable: Callable,
    readonly overload: Overload,
    /** In the order written. */
    readonly args: readonly Value[],
    private readonly names: ArgumentNames | undefined,
    readonly evaluation: Evaluation,
  ) {}

  get convention(): Convention {
    return this.evaluation.convention;
  }

  get budget(): Budget {
    return this.evaluation.budget;
  }

  /** Where the argument for a parameter stands among those written; −1 if it was left out. */
  positionOf(parameter: number): number {
    const { names } = this;
    if (!names) return parameter < this.args.length ? parameter : -1;
    const wanted = this.overload.parameters.at(parameter);
    const position = names.findIndex((name) => name !== undefined && wanted && answersTo(wanted, name));
    if (position >= 0) return position;
    return parameter < this.args.length && names.at(parameter) === undefined ? parameter : -1;
  }

  argumentFor(parameter: number): Value | undefined {
    const position = this.positionOf(parameter);
    return position < 0 ? undefined : this.args[position];
  }

  note(sentence: string): void {
    (this.notes ??= []).push(sentence);
  }

  flag(mistake: Mistake): void {
    (this.mistakes ??= []).push(mistake);
  }

  write(parameter: number, value: Value): void {
    (this.writes ??= new Map()).set(parameter, value);
  }

  /** Calls a function that was passed as an argument. */
  invoke(callable: Callable, ...args: Value[]): Value {
    return applyFunction(callable, args, this.evaluation);
  }
}

function answersTo({ name, alias }: Parameter, written: string): boolean {
  return written === name || written === alias;
}

/** A refusal with the call that raised it, whose mistakes and units still serve warnings. `parameter` is a position as written. */
export class RefusedCall extends Refusal {
  constructor(
    readonly call: Call,
    { code, message, hint }: Refusal,
    position: number | undefined,
  ) {
    super(code, message, { hint, parameter: position });
  }
}

/** For a caller that wants the value alone, and may ask very often. */
export function applyFunction(callable: Callable, args: readonly Value[], evaluation: Evaluation): Value {
  return tryScalarCall(callable, args, evaluation.budget) ?? callFunction(callable, args, evaluation).value;
}

/** Calls the first overload that fits, or refuses with the signatures that there are. */
export function callFunction(
  callable: Callable,
  args: readonly Value[],
  evaluation: Evaluation,
  names?: ArgumentNames,
): Call {
  const call = tryCall(callable, args, evaluation, names);
  if (!call) throw mismatch(callable, args, evaluation, names);
  return call;
}

/** Overloads are tried without implicit conversions, and then with them. Undefined where none fits. */
export function tryCall(
  callable: Callable,
  args: readonly Value[],
  evaluation: Evaluation,
  names?: ArgumentNames,
): Call | undefined {
  evaluation.budget.spend();
  const { overloads, otherwise } = callable;
  for (let turn = 0; turn < 2 * overloads.length; turn++) {
    const overload = overloads[turn % overloads.length];
    if (args.length > overload.parameters.length && !overload.parameters.some(isRepeated)) continue;
    const call = new Call(callable, overload, args, names, evaluation);
    if (attempt(call, turn >= overloads.length)) return call;
  }
  return otherwise && tryCall(otherwise, args, evaluation, names);
}

const isRepeated = ({ count }: Parameter) => count === 'repeated';

function attempt(call: Call, coercing: boolean): boolean {
  if (!takesAllArguments(call)) return false;
  const { parameters } = call.overload;
  const data = new Array<unknown>(parameters.length);
  let reading = 0;
  try {
    for (; reading < parameters.length; reading++) {
      data[reading] = readParameter(call, parameters[reading], reading, coercing);
      if (data[reading] === NO_FIT) return false;
    }
    call.value = call.overload.run(data, call);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const blamed = error.parameter ?? (reading < parameters.length ? reading : undefined);
    const position = blamed === undefined ? -1 : call.positionOf(blamed);
    throw new RefusedCall(call, error, position < 0 ? undefined : position);
  }
}

/** Whether each argument has a parameter, and each required parameter an argument. */
function takesAllArguments(call: Call): boolean {
  const { parameters } = call.overload;
  let taken = 0;
  for (let index = 0; index < parameters.length; index++) {
    const { count } = parameters[index];
    if (count === 'call') continue;
    if (call.positionOf(index) >= 0) taken += count === 'repeated' ? call.args.length - index : 1;
    else if (count !== 'optional') return false;
  }
  return taken === call.args.length;
}

const NO_FIT = Symbol('no fit');

function readParameter(call: Call, parameter: Parameter, index: number, coercing: boolean): unknown {
  if (parameter.count === 'call') return call;
  if (parameter.count === 'repeated') return readRepeated(call, parameter, index, coercing);
  const value = call.argumentFor(index);
  return value && readArgument(call, parameter, value, coercing);
}

function readRepeated(call: Call, parameter: Parameter, index: number, coercing: boolean): unknown {
  const items = call.args.slice(index).map((value) => readArgument(call, parameter, value, coercing));
  return items.includes(NO_FIT) ? NO_FIT : items;
}

function readArgument(call: Call, parameter: Parameter, written: Value, coercing: boolean): unknown {
  const value = parameter.unit === 'degrees' ? inDegrees(written) : written;
  return parameter.read(value, call) ?? (coercing ? parameter.coerce?.(value, call) : undefined) ?? NO_FIT;
}

function inDegrees(value: Value): Value {
  if (value.kind === 'number' && value.angle === 'written') return numberValue(toDegrees(value.value));
  if (value.kind !== 'vector' || (value.angle !== 'written' && !value.writtenAngles)) return value;
  const components = value.value.map((part, axis) => ((value.writtenAngles?.[axis] ?? true) ? toDegrees(part) : part));
  return { ...value, value: components, angle: undefined, writtenAngles: undefined };
}

/** The most signatures that a message lists. */
const LISTED_OVERLOADS = 4;

function mismatch(callable: Callable, args: readonly Value[], evaluation: Evaluation, names?: ArgumentNames): Refusal {
  const overloads = [...callable.overloads, ...(callable.otherwise?.overloads ?? [])];
  const signatures = overloads.map((overload) => describeOverload(callable.name, overload));
  const listed = [...new Set(signatures)].slice(0, LISTED_OVERLOADS).join(' or ');
  const refuse = (message: string, parameter?: number) =>
    new Refusal('wrong-arguments', message, { hint: `Use ${listed}.`, parameter });

  const isParameter = (name: string) =>
    overloads.some(({ parameters }) => parameters.some((each) => answersTo(each, name)));
  const stray = names?.find((name) => name !== undefined && !isParameter(name));
  if (stray !== undefined) return refuse(`${callable.name} has no parameter named ${stray}.`, names?.indexOf(stray));

  const candidates = overloads
    .map((overload) => new Call(callable, overload, args, names, evaluation))
    .filter(takesAllArguments);
  if (candidates.length === 1) {
    const [call] = candidates;
    const parameters = visibleParameters(call.overload);
    const index = parameters.findIndex((parameter, at) => readParameter(call, parameter, at, true) === NO_FIT);
    const { name, label, count } = parameters[index];
    const position = call.positionOf(index);
    const wanted = `${callable.name} needs ${label} for ${name ?? `argument ${position + 1}`}`;
    if (count !== 'repeated') return refuse(`${wanted}, not ${typeName(args[position])}.`, position);
  }
  return refuse(`${callable.name} cannot take (${args.map(typeName).join(', ')}).`);
}
