import { isInteger } from '../../engines/toolkit/formats';
import type { FunctionEntry } from '../../source/host/symbols/outline';
import type { ParameterNode, TypeNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { isScalarType, type Type, typeOfHeld } from '../values/abstract-value';
import { sameType } from '../values/equality';
import { type Evaluated, type Frame, frameIn } from './frame';
import { resolveType } from './types';

export interface Passed extends Evaluated {
  readonly name?: string;
}

/** One of the user's functions, with the argument that each of its parameters gets. */
export interface Match<Argument extends Passed> {
  readonly entry: FunctionEntry;
  readonly args: readonly (Argument | undefined)[];
  readonly typeArguments: ReadonlyMap<string, Type | undefined>;
}

export interface Wanted<Argument extends Passed> {
  readonly functions: readonly FunctionEntry[];
  readonly args: readonly Argument[];
  readonly typeArguments?: readonly TypeNode[];
  /** Another function of the same name would win over one that needs a conversion. */
  readonly needsExactFit?: boolean;
}

/** How well an argument suits a parameter; the higher, the better. */
const FIT = { none: 0, doubtful: 1, converted: 2, promoted: 3, deduced: 4, exact: 5 } as const;

/** The overload that the compiler would pick. Nothing where none fits, or where we cannot be sure which. */
export function chooseOverload<Argument extends Passed>(
  frame: Frame,
  wanted: Wanted<Argument>,
): Match<Argument> | undefined {
  const matches = wanted.functions.flatMap((entry) => match(frame, entry, wanted) ?? []);
  if (matches.length === 1 && !wanted.needsExactFit) return matches[0];
  const rated = matches
    .map((each) => ({ each, fits: fitsOf(frame, each, wanted.args) }))
    .filter(({ fits }) => !fits.includes(FIT.none));
  if (wanted.needsExactFit || rated.length > 1) {
    const isSure = ({ fits }: (typeof rated)[number]) =>
      fits.every((fit) => fit >= (wanted.needsExactFit ? FIT.deduced : FIT.converted));
    const beats = (best: readonly number[], other: readonly number[]) =>
      best.every(
        (fit, position) => fit >= other[position] && (other[position] !== FIT.doubtful || fit === FIT.exact),
      ) && best.some((fit, position) => fit > other[position]);
    return rated.filter(isSure).find((best) => rated.every((other) => other === best || beats(best.fits, other.fits)))
      ?.each;
  }
  return rated.at(0)?.each;
}

export function defaultOfParameter(
  { declaration, prototype }: FunctionEntry,
  position: number,
): ParameterNode['initialiser'] {
  return declaration.parameters[position].initialiser ?? prototype?.parameters.at(position)?.initialiser;
}

function match<Argument extends Passed>(
  frame: Frame,
  entry: FunctionEntry,
  wanted: Wanted<Argument>,
): Match<Argument> | undefined {
  const { parameters, typeParameters = [] } = entry.declaration;
  const rules = rulesOf(entry.container.outline);
  const positional = wanted.args.filter(({ name }) => name === undefined);
  const args = parameters.map(({ pattern }, position) =>
    pattern.kind === 'name'
      ? (wanted.args.find(({ name }) => name === pattern.name) ?? positional.at(position))
      : positional.at(position),
  );
  // JavaScript and Lua take any number of arguments.
  const isLenient = rules.isScript === true && rules.family !== 'python';
  const hasAll = args.every((argument, position) => argument ?? defaultOfParameter(entry, position));
  const takesAll = wanted.args.every((argument) => args.includes(argument));
  const hasRest = parameters.some(({ passing }) => passing === 'rest');
  if (!hasRest && !isLenient && (!hasAll || !takesAll)) return undefined;
  const typeArguments = new Map(
    typeParameters.map((name, position) => {
      const written = wanted.typeArguments?.at(position);
      const typed = parameters.findIndex(
        ({ type }) => type?.path === name && !type.lengths && type.indirection !== 'pointer',
      );
      const argument = typed < 0 ? undefined : args[typed];
      return [name, written ? resolveType(frame, written) : argument && typeOfArgument(frame, argument)];
    }),
  );
  return { entry, args, typeArguments };
}

function typeOfArgument({ run }: Frame, { held }: Evaluated): Type | undefined {
  const content = typeOfHeld(run.memory.contentOf(held));
  return held.kind === 'reference' && held.isPointer ? { kind: 'pointer', target: content } : content;
}

/** In the order of the arguments as written. */
function fitsOf<Argument extends Passed>(
  frame: Frame,
  { entry, args, typeArguments }: Match<Argument>,
  written: readonly Argument[],
): number[] {
  const home = frameIn(frame.run, frame.run.program.names.homeOf(entry), { typeArguments });
  return written.map((argument) => {
    const parameter = args.includes(argument) ? entry.declaration.parameters[args.indexOf(argument)] : undefined;
    if (!parameter || parameter.passing === 'rest') return FIT.doubtful;
    const fit = fitOf(frame, argument, resolveType(home, parameter.type));
    return fit === FIT.exact && typeArguments.has(parameter.type?.path ?? '') ? FIT.deduced : fit;
  });
}

function fitOf(frame: Frame, argument: Evaluated, wanted: Type | undefined): number {
  const given = typeOfArgument(frame, argument);
  if (!given || !wanted || given.kind === 'foreign' || wanted.kind === 'foreign') return FIT.doubtful;
  const { held } = argument;
  // A number from a comment has no format, and suits a float best.
  const isPlain = held.kind === 'known' && held.value.kind === 'number' && !held.value.format;
  if (isPlain && wanted.kind === 'host' && wanted.host.kind === 'number') {
    return wanted.host.format === 'f32' ? FIT.exact : isInteger(wanted.host.format) ? FIT.converted : FIT.deduced;
  }
  if (sameType(given, wanted)) return FIT.exact;
  if (given.kind !== 'host' || wanted.kind !== 'host')
    return given.kind === 'host' && isScalarType(given.host) && wanted.kind !== 'class' ? FIT.none : FIT.doubtful;
  const [from, to] = [given.host, wanted.host];
  if (!isScalarType(from) || !isScalarType(to)) {
    const value = held.kind === 'known' ? held.value : from.example();
    return to.convert(value, frame.run.evaluation) ? FIT.converted : FIT.none;
  }
  const narrows = from.kind === 'number' && !isInteger(from.format) && (isInteger(to.format) || to.format === 'f32');
  if (narrows && frame.rules.linkage === 'classes') return FIT.none;
  // C# takes the nearest of the types that an integer widens to.
  const isNearest =
    to.format === 'f64' ? from.format === 'f32' : to.format === 'f32' && frame.rules.linkage === 'classes';
  const widensWhole = isInteger(from.format) && isInteger(to.format);
  return widensWhole ? FIT.doubtful : isNearest ? FIT.promoted : FIT.converted;
}
