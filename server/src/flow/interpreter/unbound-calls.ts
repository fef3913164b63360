import type { RuntimeInput } from '../../engines';
import type { HostType } from '../../language/host-type';
import { onlyReads } from '../languages/vocabulary';
import { NULL, unknown } from '../values/abstract-value';
import { unknownFrom } from '../values/derive';
import { type Evaluated, evaluated, OPAQUE_UNKNOWN } from '../values/evaluated';
import { inferCall } from '../values/parts';
import { classOf, hostTypeOf, pathOf, typeOfValue } from '../values/queries';
import { OPAQUE } from '../values/storage';
import { hostType } from '../values/types';
import type { CallSite } from './calls';
import type { Frame } from './frame';
import { keyOf, usedAs } from './inputs';
import { dereference } from './members';
import { callOpaque, noteSkipped } from './opaque-code';
import type { Operand } from './operand';

/** Allows for a call of a function that is neither the user's, the engine's nor the library's. */
export function callUnbound(frame: Frame, { node, callee, args, usage }: CallSite): Evaluated {
  const { value, receiver, self, name } = callee;
  if (value.kind !== 'code' && !args.some(({ marks }) => marks?.passing)) {
    const path = pathOf(value) ?? '';
    if (onlyReads(frame.rules, path) || (receiver && frame.rules.library.readers.test(`.${name}`))) {
      // A statement that only logs has done all that it is for, so a trial need not report it as skipped.
      return usage === 'discarded' ? evaluated(NULL) : OPAQUE_UNKNOWN;
    }
    const key = keyOf(frame, node);
    const input =
      key === undefined ? undefined : (inputOfMethod(frame, receiver, name) ?? frame.run.resolver.runtimeInput(key));
    if (input) return evaluated(unknown(hostType(input.type)), OPAQUE);
  }
  const guessed = receiver && guessResult(frame, receiver, name, args);
  frame.run.memory.escape(value);
  callOpaque(frame, args, receiver ?? (self?.value === frame.run.self ? undefined : self));
  if (!guessed) noteSkipped(frame, node);
  return guessed ?? evaluated(unknown(undefined, value.kind === 'unknown' ? value.reason : undefined), OPAQUE);
}

/** A run-time input that is known by the type of its receiver. */
function inputOfMethod(frame: Frame, receiver: Operand | undefined, method: string): RuntimeInput | undefined {
  const type = receiver && typeOfValue(dereference(frame, receiver).value);
  return type?.kind === 'foreign' ? frame.resolver.vocabulary.input(`${type.name}.${method}()`) : undefined;
}

/** A math method on a receiver of unknown type depends on that receiver, which is a better input than the whole call. */
function guessResult(frame: Frame, receiver: Operand, name: string, args: readonly Operand[]): Evaluated | undefined {
  const { memory, evaluation, program } = frame.run;
  const { vocabulary } = frame.resolver;
  const owner = memory.contentOf(receiver.value);
  if (owner.kind !== 'unknown' || hostTypeOf(owner)) return undefined;
  const contents = args.map(({ value }) => memory.contentOf(value));
  const infer = (type: HostType | undefined, method = type?.method(name)) =>
    method && inferCall(method, [unknown(hostType(type)), ...contents], evaluation);
  const distinctive = vocabulary.likelyOwners(name);
  const type = classOf(owner)
    ? undefined
    : (distinctive.find((each) => infer(each)) ?? distinctive.at(0) ?? program.mathTypes.ownerOf(name));
  const inferred = infer(type, type?.method(name) ?? vocabulary.numberMethod(name));
  if (!inferred) return undefined;
  const causes = [owner, ...contents].map((each, position) =>
    usedAs(frame, each, position === 0 && type ? type : inferred.argumentTypes.at(position)),
  );
  const call = type && distinctive.includes(type) ? inferred.exampleCall : undefined;
  return evaluated(unknownFrom(causes), OPAQUE, undefined, call);
}
