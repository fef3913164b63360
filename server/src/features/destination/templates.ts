// The functions of GLM and of shaders are templates, whose parameters name no type. The other arguments settle it.
import { inferResult, type Argument } from '../../engines';
import { SCALARS, typeOf } from '../../engines/toolkit/scalars';
import { asMatrix } from '../../language/data-types';
import { Evaluation } from '../../language/evaluation';
import type { HostType } from '../../language/host-type';
import type { Value } from '../../language/value';
import type { Application } from './arguments';
import type { Destination } from './destination';
import type { SyntaxPath } from './syntax-path';

const typeOfArgument = (argument: Argument) => ('value' in argument ? typeOf(argument.value) : argument.type);

function typesNamed({ engineNames }: SyntaxPath, { engine }: HostType, name: string): HostType[] {
  const type = engineNames.findType(name) ?? engineNames.findType(`${engine}.${name}`);
  return type ? [type] : [];
}

/** Of the types of a call's result and other arguments, with their vectors, matrices and numbers, those that it takes. */
export function typesBeside(path: SyntaxPath, { callable, args, position, results }: Application): HostType[] {
  const others = args.flatMap((each, at) => (at === position ? [] : (typeOfArgument(each) ?? [])));
  const candidates = others.flatMap((type) => {
    const vector = type.name.replace(/mat(\d)$/, 'vec$1').replace(/(\d)x\1$/, '$1');
    const matrix = vector.includes('vec') ? vector.replace('vec', 'mat') : vector.replace(/\d$/, '$&x$&');
    // We write matrices for a vector on their right. On its other side, one would turn it the other way.
    const names = position === 0 ? [vector, matrix] : [vector];
    return [...names.flatMap((name) => typesNamed(path, type, name)), type, SCALARS[type.format].type];
  });
  const evaluation = new Evaluation(path.vocabulary.convention);
  const inferWith = (type: HostType) => inferResult(callable, args.with(position, { type }), evaluation);
  // With an argument of unknown type there is no result to confirm a type, so the wanted one need only fit.
  const wanted = (results() ?? []).flatMap((type) => (type.kind === 'number' ? [] : [type, SCALARS[type.format].type]));
  return [...candidates.filter((type) => inferWith(type)?.result), ...wanted.filter(inferWith)];
}

/** In a constructor that joins numbers and vectors, as `vec4(‸, 1.0)` does, the vector that would complete it. */
export function completingVector(
  path: SyntaxPath,
  result: HostType | undefined,
  others: readonly Argument[],
): HostType[] {
  if (result?.kind !== 'vector') return [];
  const sizeOf = (value: Value | undefined) => (value?.kind === 'vector' ? value.value.length : 1);
  const size = others.reduce((left, each) => left - sizeOf(typeOfArgument(each)?.example()), sizeOf(result.example()));
  return size > 1 ? typesNamed(path, result, result.name.replace(/\d$/, String(size))) : [];
}

/** Where a vector and a matrix would both compile, as in `model * ‸`, a rotation or a transform is to be the matrix. */
export function narrowedFor(value: Value, destination: Destination): Destination {
  const [first, ...others] = destination.types ?? [];
  const matrix = others.find(({ kind }) => kind === 'matrix');
  if (!matrix || first.kind !== 'vector' || value.kind === 'vector' || value.kind === 'number') return destination;
  return { ...destination, types: others, rows: asMatrix(others[0].example())?.length };
}
