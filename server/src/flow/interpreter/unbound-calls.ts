import { ENGINES, forecast } from '../../engines';
import type { HostType } from '../../language/host-type';
import { NOTHING } from '../../language/value';
import type { HostCallNode } from '../../source/host/tree';
import { dependingOn, hostType, hostTypeOf, known, typeOfHeld, unknownOf } from '../values/abstract-value';
import { asArgument } from '../values/parts';
import type { Callee } from './calls';
import type { Evaluated, Frame, Operand } from './frame';
import { keyOf, likelyOwner, runtimeInputOf, usedAs } from './inputs';
import { subjectOf } from './members';
import { type Argument, callUnseen, noteSkipped } from './opaque-code';

/** Logging, drawing and uploading, which only read what they are given. */
export const HARMLESS_FUNCTIONS = new RegExp(
  [
    /^((System\.)?Console\.Write\w*|console\.\w+|(std\.)?(print|f?printf|puts|assert)|print\w*)$/,
    /^(str|repr|tostring|gl(Program)?Uniform\w+|JSON\.stringify)$/,
    ...ENGINES.flatMap(({ outputFunctions }) => outputFunctions ?? []),
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** The built-in functions of shaders that have no value here, and no `out` parameter. */
const SHADER_READERS =
  /^(texture\w*|texelFetch\w*|image(Load|Store|Size)|tex(1D|2D|3D|CUBE)\w*|(SAMPLE|LOAD|GATHER)_TEXTURE\w+|TRANSFORM_TEX|dFd[xy]\w*|dd[xy]\w*|fwidth\w*|clip|UnityObjectTo\w+|Transform(Object|World)To\w+|\w+\.(Sample\w*|Load|Gather\w*))$/;

const HARMLESS_METHODS = new Set([
  'ToString',
  'toString',
  'ToCompactString',
  'to_string',
  'toFixed',
  'toJSON',
  'GetHashCode',
  'Equals',
]);

/** A function that is neither the user's nor bound. */
export function callOther(
  frame: Frame,
  node: HostCallNode,
  { reading, receiver, self, name }: Callee,
  args: readonly Argument[],
): Evaluated {
  const { held } = reading;
  const path = held.kind === 'unknown' ? held.path : undefined;
  const isLogging = path !== undefined && HARMLESS_FUNCTIONS.test(path);
  if (isLogging && args.every(({ passing }) => !passing))
    return { held: /^(str|repr|tostring|TEXT)$/.test(path) ? unknownOf() : known(NOTHING) };
  if (receiver && HARMLESS_METHODS.has(name) && held.kind !== 'code') return { held: unknownOf() };
  const isShader = frame.rules.plainArguments === 'written' && held.kind !== 'code';
  if (isShader && SHADER_READERS.test(receiver ? `texture.${name}` : name))
    return { held: unknownOf(), isUnseen: true };
  const key = keyOf(frame, node);
  const input =
    key === undefined || held.kind === 'code'
      ? undefined
      : (typedInput(frame, receiver, name) ?? runtimeInputOf(frame, key));
  if (input && args.every(({ passing }) => !passing)) return { held: unknownOf(hostType(input.type)), isUnseen: true };
  const guessed = receiver && guessResult(frame, receiver, name, args);
  frame.run.memory.lose(held);
  callUnseen(frame, { receiver: receiver ?? (self?.held === frame.run.self ? undefined : self), args });
  if (!guessed) noteSkipped(frame, node);
  return guessed ?? { held: unknownOf(undefined, held.kind === 'unknown' ? held.reason : undefined), isUnseen: true };
}

function typedInput(frame: Frame, receiver: Operand | undefined, method: string) {
  const type = receiver && typeOfHeld(subjectOf(frame, receiver).held);
  return type?.kind === 'foreign' ? frame.vocabulary.input(`${type.name}.${method}()`) : undefined;
}

/** A math method on a receiver of unknown type depends on that receiver, which is a better input than the whole call. */
function guessResult(frame: Frame, receiver: Operand, name: string, args: readonly Argument[]): Evaluated | undefined {
  const { memory, evaluation } = frame.run;
  const owner = memory.contentOf(receiver.held);
  const contents = args.map(({ held }) => memory.contentOf(held));
  const fits = (type: HostType) => {
    const method = type.method(name);
    return method && forecast(method, [{ type }, ...contents.map(asArgument)], evaluation);
  };
  const type =
    owner.kind === 'unknown' && owner.type?.kind !== 'class' && !hostTypeOf(owner)
      ? (frame.vocabulary.likelyOwners(name).find(fits) ?? likelyOwner(frame, name))
      : undefined;
  const method =
    type?.method(name) ??
    (owner.kind === 'unknown' && !hostTypeOf(owner) ? frame.vocabulary.numberMethod(name) : undefined);
  const foreseen = method && forecast(method, [{ type }, ...contents.map(asArgument)], evaluation);
  if (!foreseen) return undefined;
  const causes = [owner, ...contents].map((held, position) =>
    usedAs(frame, held, position === 0 && type ? type : foreseen.argumentTypes.at(position)),
  );
  const isDistinctive = type !== undefined && frame.vocabulary.likelyOwners(name).includes(type);
  return { held: dependingOn(causes), isUnseen: true, call: isDistinctive ? foreseen.rehearsal : undefined };
}
