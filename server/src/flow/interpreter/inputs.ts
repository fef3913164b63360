import { isInteger } from '../../engines/toolkit/formats';
import { double } from '../../engines/toolkit/scalars';
import type { HostType } from '../../language/host-type';
import { spellNode } from '../../language/tree';
import { listValue, type Value } from '../../language/value';
import { isInstanceField } from '../../source/host/symbols/entries';
import { originalOf } from '../../source/host/symbols/outline';
import type { HostExpression } from '../../source/host/tree';
import { type AbstractValue, hostNumber, type UnknownValue } from '../values/abstract-value';
import { changed, copyOf } from '../values/derive';
import { type Evaluated, fieldOf, withValue } from '../values/evaluated';
import { isAssumed } from '../values/provenance';
import { classOf } from '../values/queries';
import { hostOf, hostType, type Type } from '../values/types';
import { type Frame, lookUp } from './frame';
import { assumeField } from './globals';

// An input is a value that the running game provides. It is named by its structure key, as a `given` would spell it.

const UNSPELLABLE = '\0';

/** The structure key by which the outermost function would name the expression. Undefined if it could not. */
export function keyOf(frame: Frame, node: HostExpression): string | undefined {
  if (node.kind === 'name') return keyOfName(frame, node.name);
  const spell = (part: HostExpression): string => {
    switch (part.kind) {
      case 'name':
        return keyOfName(frame, part.name) ?? UNSPELLABLE;
      case 'dereference':
      case 'address':
        return spell(part.operand);
      case 'group':
        return part.inner.kind === 'binary' || part.inner.kind === 'unary' ? spellNode(part, spell) : spell(part.inner);
      case 'number':
      case 'string':
      case 'boolean':
      case 'member':
      case 'index':
      case 'call':
      case 'unary':
      case 'binary':
      case 'tuple':
      case 'list':
        return spellNode(part, spell);
      default:
        return UNSPELLABLE;
    }
  };
  const key = spell(node);
  return key.includes(UNSPELLABLE) ? undefined : key;
}

function keyOfName(frame: Frame, name: string): string | undefined {
  if (name === 'this' || name === 'super') return frame.selfKey;
  if (!frame.isCalled) return name;
  const variable = frame.scope.find(name);
  if (variable) return variable.argumentKey?.();
  const entity = lookUp(frame, name);
  // An undeclared name in lower case is taken for a member of a base class that we cannot read.
  const isMember = entity
    ? entity.kind === 'variable' && isInstanceField(entity)
    : frame.rules.implicitThis && /^\p{Ll}/u.test(name);
  if (isMember && frame.self && frame.selfKey !== 'this') return frame.selfKey && `${frame.selfKey}.${name}`;
  const home = entity?.kind === 'variable' && !isMember ? entity.container : undefined;
  return home?.parent && home !== originalOf(frame.run.container) ? `${home.name}.${name}` : name;
}

/** For a name, member, element or call that has no exact value: what is supplied or assumed for it, or else itself as an input. */
export function resolveInput(frame: Frame, node: HostExpression, result: Evaluated): Evaluated {
  const { memory, self, supplied } = frame.run;
  const content = memory.contentOf(result.value);
  if (content === self || (content.kind !== 'unknown' && !(node.kind === 'call' && isAssumed(content)))) return result;
  // Spelling the key is the costly part, and most unknown values have no use for one.
  if (supplied.isEmpty && !needsName(content) && !fieldOf(result)?.isWhole) return result;
  const key = keyOf(frame, node);
  return key === undefined ? result : resolveInputAs(frame, key, result);
}

const needsName = (value: AbstractValue) => value.kind === 'unknown' && value.inputs.length === 0 && !value.problem;

export function resolveInputAs(frame: Frame, key: string, result: Evaluated): Evaluated {
  const { memory, supplied, changedFields } = frame.run;
  const given = supplied.read(frame, key, result);
  if (given && given.value.kind !== 'unknown') return given;
  const field = given ? undefined : fieldOf(result);
  const assumed = field?.isWhole && !changedFields.has(field.entry) ? assumeField(frame, field.entry, key) : undefined;
  if (assumed) return withValue(result, assumed);
  const content = memory.contentOf(result.value);
  if (content.kind !== 'unknown' || !needsName(content)) return result;
  const runtime = classOf(content) ? undefined : frame.run.resolver.runtimeInput(key);
  const named = copyOf(content);
  named.type = content.type?.kind === 'host' ? content.type : (hostType(runtime?.type) ?? content.type);
  const example = runtime && hostOf(named.type) === runtime.type ? runtime.example : exampleOf(frame, key, named.type);
  named.inputs = [{ name: key, example }];
  const address = memory.follow(result.value);
  if (!address) return withValue(result, named);
  if (address.steps.length === 0 && !frame.isCalled) memory.store.write(address.cell, named);
  return result;
}

const FRAME_TIME =
  /(^|\.)_?(dt|delta|(fixed_?)?delta_?(t|time|seconds)|time_?(step|delta)|frame_?time|elapsed_?seconds)$/i;
const EXAMPLE_LIST_LENGTH = 3;
const MAX_EXAMPLE_LIST_LENGTH = 16;

export const isFrameTime = (key: string): boolean => FRAME_TIME.test(key);

/** A value that is not degenerate, and differs from those of the function's other inputs. */
function exampleOf(frame: Frame, key: string, type: Type | undefined, offset = 0): Value | undefined {
  const { inputs } = frame.run;
  let variant = inputs.get(key);
  if (variant === undefined) inputs.set(key, (variant = inputs.size));
  if (type?.kind === 'pointer') return exampleOf(frame, key, type.target);
  if (type?.kind === 'list') {
    const length = Math.min(type.length ?? EXAMPLE_LIST_LENGTH, MAX_EXAMPLE_LIST_LENGTH);
    const items = Array.from({ length }, (_, index) => exampleOf(frame, key, type.item, index));
    return items.every((each) => each !== undefined) ? listValue(items) : undefined;
  }
  const host = hostOf(type);
  const mayBeFloat = !host || (host.kind === 'number' && !isInteger(host.format));
  return mayBeFloat && isFrameTime(key) ? hostNumber(1 / 60, host?.format) : host?.example(variant + offset);
}

/** Gives an input of unknown type an example of the type that it is used as. */
export function usedAs<T extends AbstractValue>(frame: Frame, value: T, host: HostType | undefined): T | UnknownValue {
  if (!host || !lacksExample(value)) return value;
  const [{ name }] = value.inputs;
  return changed<UnknownValue>(value, { inputs: [{ name, example: exampleOf(frame, name, hostType(host)) }] });
}

function lacksExample<T extends AbstractValue>(value: T): value is T & UnknownValue {
  return (
    value.kind === 'unknown' &&
    value.inputs.length === 1 &&
    !value.inputs[0].example &&
    (!value.type || value.type.kind === 'foreign')
  );
}

const VECTOR_NAME =
  /(pos|position|location|dir|direction|velocity|normal|forward|right|up|origin|point|axis|vector)(\(.*\))?$/i;

/** An operand is taken for a number, unless its name says otherwise in a language that has operators for vectors. */
export function usedAsOperand(frame: Frame, value: AbstractValue): AbstractValue {
  if (!lacksExample(value)) return value;
  const vector = VECTOR_NAME.test(value.inputs[0].name) ? likelyOwner(frame, 'z') : undefined;
  return usedAs(frame, value, vector?.operator('+') ? vector : double.type);
}

/** The math type that has such a member. It is a guess, for examples and never for a value. */
export function likelyOwner({ run, resolver }: Frame, member: string): HostType | undefined {
  return resolver.vocabulary.likelyOwners(member).at(0) ?? run.program.mathTypes.ownerOf(member);
}
