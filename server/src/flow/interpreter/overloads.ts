import { isInteger } from '../../engines/toolkit/formats';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import type { HostCallNode, HostExpression, Pattern } from '../../source/host/tree';
import { rulesOf } from '../languages';
import type { AbstractValue } from '../values/abstract-value';
import { isPointer, typeOfValue } from '../values/queries';
import { hostOf, isScalarType, sameType, type Type, type TypeArguments } from '../values/types';
import type { Frame } from './frame';
import type { Operand } from './operand';
import { resolveType, resolveTypeIn } from './types';

export interface CallRequest {
  readonly functions: readonly FunctionEntry[];
  readonly args: readonly Operand[];
  readonly node?: HostCallNode;
  /** Another function of the same name would win over one that needs a conversion. */
  readonly needsExactFit?: boolean;
}

/** One of the user's functions, with the argument that each of its parameters gets. */
export interface Match {
  readonly entry: FunctionEntry;
  readonly args: readonly (Operand | undefined)[];
  readonly typeArguments: TypeArguments | undefined;
}

/** How well an argument suits a parameter; the higher, the better. */
const FIT = { none: 0, uncertain: 1, converted: 2, promoted: 3, deduced: 4, exact: 5 } as const;

/** The overload that the compiler would pick. Undefined if none fits, or if we cannot be sure which. */
export function chooseOverload(frame: Frame, request: CallRequest): Match | undefined {
  const { functions, args, needsExactFit } = request;
  if (functions.length <= 1 && !needsExactFit)
    return functions.length === 1 ? match(frame, functions[0], request) : undefined;
  const matches = functions.map((entry) => match(frame, entry, request)).filter((each) => each !== undefined);
  if (matches.length <= 1 && !needsExactFit) return matches.at(0);
  const rated = matches
    .map((each) => ({ each, fits: fitsOf(frame, each, args) }))
    .filter(({ fits }) => !fits.includes(FIT.none));
  if (rated.length <= 1 && !needsExactFit) return rated.at(0)?.each;
  const least = needsExactFit ? FIT.deduced : FIT.converted;
  return rated.find(
    (best) =>
      best.fits.every((fit) => fit >= least) && rated.every((other) => other === best || beats(best.fits, other.fits)),
  )?.each;
}

/** Whether the fits are nowhere worse, and somewhere better. Only an exact fit is sure to be as good as an uncertain one. */
function beats(best: readonly number[], other: readonly number[]): boolean {
  const isNoWorse = (fit: number, position: number) =>
    fit >= other[position] && (other[position] !== FIT.uncertain || fit === FIT.exact);
  return best.every(isNoWorse) && best.some((fit, position) => fit > other[position]);
}

export function defaultOfParameter(
  { declaration, prototype }: FunctionEntry,
  position: number,
): HostExpression | undefined {
  return declaration.parameters[position].initialiser ?? prototype?.parameters.at(position)?.initialiser;
}

/** Pairs arguments with parameters, by position and by name. Undefined if any of either are left over. */
function match(frame: Frame, entry: FunctionEntry, request: CallRequest): Match | undefined {
  const { parameters, typeParameters } = entry.declaration;
  let args: Match['args'] = request.args;
  if (args.length !== parameters.length || request.args.some(({ marks }) => marks?.name)) {
    const positional = request.args.filter(({ marks }) => !marks?.name);
    const named = (pattern: Pattern) =>
      pattern.kind === 'name' ? request.args.find(({ marks }) => marks?.name?.name === pattern.name) : undefined;
    args = parameters.map(({ pattern }, position) => named(pattern) ?? positional.at(position));
    const fits =
      args.every((argument, position) => argument ?? defaultOfParameter(entry, position)) &&
      request.args.every((argument) => args.includes(argument));
    if (
      !fits &&
      !parameters.some(({ passing }) => passing === 'rest') &&
      !rulesOf(entry.container.outline).takesAnyArguments
    )
      return undefined;
  }
  if (!typeParameters?.length) return { entry, args, typeArguments: undefined };
  const deduce = (name: string, position: number) => {
    const written = request.node?.typeArguments?.at(position);
    const argument = args.find((_, at) => {
      const { type } = parameters[at];
      return type?.path === name && !type.lengths && type.indirection !== 'pointer';
    });
    return written ? resolveType(frame, written) : argument && typeOfArgument(frame, argument.value);
  };
  const typeArguments = new Map(typeParameters.map((name, position) => [name, deduce(name, position)]));
  return { entry, args, typeArguments };
}

function typeOfArgument({ run }: Frame, value: AbstractValue): Type | undefined {
  const content = typeOfValue(run.memory.contentOf(value));
  return isPointer(value) ? { kind: 'pointer', target: content } : content;
}

/** In the order of the arguments as written. */
function fitsOf(frame: Frame, { entry, args, typeArguments }: Match, written: readonly Operand[]): number[] {
  const home = frame.run.program.names.homeOf(entry);
  return written.map((argument) => {
    const parameter = entry.declaration.parameters.find((_, position) => args[position] === argument);
    if (!parameter || parameter.passing === 'rest') return FIT.uncertain;
    const fit = fitOf(frame, argument.value, resolveTypeIn(frame, home, parameter.type, typeArguments));
    return fit === FIT.exact && typeArguments?.has(parameter.type?.path ?? '') ? FIT.deduced : fit;
  });
}

const isVague = ({ kind }: Type) => kind === 'foreign' || kind === 'tuple' || kind === 'map' || kind === 'function';

function fitOf(frame: Frame, value: AbstractValue, wanted: Type | undefined): number {
  const given = typeOfArgument(frame, value);
  if (!given || !wanted || isVague(given) || isVague(wanted)) return FIT.uncertain;
  const [from, to] = [hostOf(given), hostOf(wanted)];
  // A number from a comment has no format, and suits a float best.
  if (value.kind === 'known' && value.concrete.kind === 'number' && !value.concrete.format && to?.kind === 'number') {
    return to.format === 'f32' ? FIT.exact : isInteger(to.format) ? FIT.converted : FIT.deduced;
  }
  if (sameType(given, wanted)) return FIT.exact;
  if (!from || !to) return isScalarType(from) && wanted.kind !== 'class' ? FIT.none : FIT.uncertain;
  if (!isScalarType(from) || !isScalarType(to)) {
    return to.convert(value.kind === 'known' ? value.concrete : from.example(), frame.run.evaluation)
      ? FIT.converted
      : FIT.none;
  }
  const { narrowsArguments } = frame.rules;
  const narrows = from.kind === 'number' && !isInteger(from.format) && (isInteger(to.format) || to.format === 'f32');
  if (narrows && !narrowsArguments) return FIT.none;
  if (isInteger(from.format) && isInteger(to.format)) return FIT.uncertain;
  // A language that only widens takes the nearest type, which for an integer is the float.
  const isNearest = to.format === 'f64' ? from.format === 'f32' : to.format === 'f32' && !narrowsArguments;
  return isNearest ? FIT.promoted : FIT.converted;
}
