import { inferResult, type Argument } from '../../engines';
import type { EngineOverload, EngineParameter } from '../../engines/toolkit/functions';
import { SCALARS } from '../../engines/toolkit/scalars';
import { Evaluation } from '../../language/evaluation';
import type { HostType } from '../../language/host-type';
import { visibleParameters, type Callable } from '../../language/signature';
import type { Trace } from '../../language/trace';
import type { HostCallNode, HostExpression } from '../../source/host/tree';
import { isFloat, type Expectation } from './destination';
import { lookUp } from './file-spelling';
import { expectationOfSlot, expectationOfTarget } from './members';
import { dottedPathOf, lastNameOf, type SyntaxPath } from './syntax-path';
import { completingVector, typesBeside } from './templates';

/** A function, constructor or operator with its arguments, of which one is to be replaced. */
export interface Application {
  readonly callable: Callable;
  /** A method's receiver comes first. */
  readonly args: readonly Argument[];
  readonly names?: readonly (string | undefined)[];
  readonly position: number;
  /** The whole expression as it stands, whose type must not change. */
  readonly trace?: Trace;
  /** The types that the whole expression may have, where it has none yet. */
  readonly results: () => readonly HostType[] | undefined;
}

export function argumentOf(trace: Trace | undefined): Argument {
  return trace?.fact.status === 'known' ? { value: trace.fact.value } : { type: trace?.type };
}

export function expectationOfArgument(
  path: SyntaxPath,
  call: HostCallNode,
  argument: HostExpression,
  results: Application['results'],
): Expectation {
  const { callee } = call;
  const index = call.args.findIndex(({ value }) => value === argument);
  const [taker, keyword] = [lastNameOf(callee), call.args[index].name?.name];
  const { parameters, namedArguments } = path.spelling ?? {};
  const slot = keyword === undefined ? lookUp(parameters, taker)?.at(index) : lookUp(namedArguments, keyword);
  if (slot?.isSpread)
    return call.args.length === 1
      ? { ...expectationOfSlot(path, slot, taker), spreadAs: 'components' }
      : { types: [SCALARS.f32.type] };
  const owner = callee.kind === 'member' ? expectationOfTarget(path, callee.target) : {};
  const [receiver, callable] = resolve(path, call, owner.types);
  if (!callable) return slot ? expectationOfSlot(path, slot, taker) : {};

  const leading = receiver ? [{ type: receiver }] : [];
  const expectation = expectationIn(path, {
    callable,
    args: [...leading, ...call.args.map(({ value }) => argumentOf(path.traceOf(value)))],
    names: [...leading.map(() => undefined), ...call.args.map(({ name }) => name?.name)],
    position: leading.length + index,
    trace: path.traceOf(call),
    results,
  });
  // What is stored in `mesh.scale` by one of its setters is a scale.
  const stored = receiver && path.spelling?.setters?.names.test(callable.name) ? owner.role : undefined;
  return { ...expectation, role: expectation.role ?? slot?.role ?? stored };
}

/** The type of the receiver, if it is a method, and the function that is called. */
function resolve(path: SyntaxPath, { callee, typeArguments }: HostCallNode, owners: readonly HostType[] = []) {
  const { code, vocabulary } = path;
  const [name, key] = [lastNameOf(callee), dottedPathOf(callee)];
  const own = code.scopeAt(callee.span.start).find(key.replace(/^this\./, ''))?.fact;
  if (own?.status === 'known' && own.value.kind === 'function') return [undefined, own.value.value] as const;
  const instance = typeArguments && vocabulary.find(`${key}<${typeArguments.map((type) => type.path).join()}>`);
  const named = instance ?? vocabulary.find(key);
  if (named?.kind === 'function') return [undefined, named.value] as const;
  const receiver = [...owners, ...vocabulary.likelyOwners(name)].find((type) => type.method(name));
  return [receiver, receiver?.method(name)] as const;
}

/** What the overloads that fit the other arguments take at one position. */
export function expectationIn(path: SyntaxPath, application: Application): Expectation {
  const { callable, args, names, position, trace } = application;
  const evaluation = new Evaluation(path.vocabulary.convention);
  const open = args.with(position, { type: undefined });
  const called = trace?.call?.overload;
  const candidates = callable.overloads
    .filter((overload) => !called || overload.result.label === called.result.label)
    .toSorted((a, b) => Number(b === called) - Number(a === called))
    .flatMap((overload: EngineOverload) => {
      const inferred = inferResult({ ...callable, overloads: [overload] }, open, evaluation, names);
      const parameter = inferred && parameterAt(overload, position, names?.at(position));
      return parameter ? [{ overload, parameter, call: inferred.exampleCall, result: inferred.result }] : [];
    });
  if (candidates.length === 0) return spreadExpectation(application);
  const results = called || candidates.length === 1 ? undefined : application.results();
  const wanted = candidates.filter(({ result }) => results?.some((type) => type === result));
  const fitting = wanted.length > 0 ? wanted : candidates;

  const [{ overload, parameter, call }] = fitting;
  const rest =
    parameter.count === 'repeated' ? completingVector(path, overload.result.type, args.toSpliced(position, 1)) : [];
  const declared = fitting.map((each) => typesOf(path, each.parameter, each.overload, trace));
  const isTemplate = declared.some(({ length }) => length === 0) && !trace?.type;
  const types = [...new Set([...rest, ...(isTemplate ? typesBeside(path, application) : []), ...declared.flat()])];
  // The first type decides which part of a pasted transform is taken, and a number is no part of one.
  types.sort((a, b) => Number(a.kind === 'number') - Number(b.kind === 'number'));
  const eulerForm = call && parameter.unit && overload.eulerForm?.(call);
  return {
    types: types.length > 0 ? types : undefined,
    angle: parameter.unit && { unit: parameter.unit, taker: callable.name },
    role: eulerForm ? 'angles' : undefined,
    eulerForm,
  };
}

function parameterAt(overload: EngineOverload, position: number, name?: string): EngineParameter | undefined {
  const parameters = visibleParameters(overload);
  if (name !== undefined) return parameters.find((parameter) => parameter.name === name);
  return parameters.at(position) ?? parameters.find(({ count }) => count === 'repeated');
}

function typesOf({ vocabulary }: SyntaxPath, parameter: EngineParameter, overload: EngineOverload, trace?: Trace) {
  if (parameter.type) return [parameter.type];
  // In a signature `vector` and `matrix` mean any size, though HLSL has types of those names.
  const labels = parameter.label.split(' | ').filter((label) => label !== 'vector' && label !== 'matrix');
  const named = labels.flatMap((name) => vocabulary.findType(name) ?? []);
  if (named.length > 0) return named;
  // A template, or a shader's function, takes floats where it gives them.
  const format = (trace?.type ?? overload.result.type)?.format;
  const isGeneric = isFloat(format) && (overload.meaning !== undefined || /^(?:number|value)\b/.test(parameter.label));
  return isGeneric ? [SCALARS[format].type] : [];
}

/** A lone argument that no overload takes may stand for all the numbers that one does take. */
function spreadExpectation({ callable, args, position }: Application): Expectation {
  const overloads: readonly EngineOverload[] = callable.overloads;
  const builder = overloads.find(({ meaning, result }) => meaning !== undefined && result.type && SPREAD.has(meaning));
  const isLone = position === args.length - 1 && args.slice(0, -1).every((other) => 'type' in other);
  return builder?.result.type && isLone ? { types: [builder.result.type], spreadAs: builder.meaning } : {};
}

const SPREAD = new Set(['components', 'wxyz', 'euler']);
