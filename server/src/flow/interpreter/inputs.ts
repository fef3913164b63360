import type { RuntimeInput } from '../../engines';
import { bool, double } from '../../engines/toolkit/scalars';
import type { Input } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import { spellNode } from '../../language/tree';
import { listValue, type Value } from '../../language/value';
import { isInstanceField, originalOf } from '../../source/host/symbols/outline';
import type { HostExpression } from '../../source/host/tree';
import {
  type AbstractValue,
  hostNumber,
  hostType,
  isAssumed,
  type Type,
  type UnknownValue,
} from '../values/abstract-value';
import { type Evaluated, type Frame, lookUp } from './frame';

const UNSPELLABLE = '\0';

/** The structure key by which the outermost function would name the expression; nothing if it could not. */
export function keyOf(frame: Frame, node: HostExpression): string | undefined {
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
  if (variable) return variable.key;
  const entity = lookUp(frame, name);
  const isOwn = entity
    ? entity.kind === 'variable' && isInstanceField(entity)
    : frame.rules.implicitThis && /^\p{Ll}/u.test(name);
  if (isOwn && frame.self && frame.selfKey !== 'this') return frame.selfKey && `${frame.selfKey}.${name}`;
  const home = entity?.kind === 'variable' && !isOwn ? entity.container : undefined;
  return home?.parent && home !== originalOf(frame.run.container) ? `${home.name}.${name}` : name;
}

/** Takes up what is supplied for a name, member, element or call, or else names it as an input if it is one. */
export function identify(frame: Frame, node: HostExpression, reading: Evaluated): Evaluated {
  const { memory, supplies, self } = frame.run;
  const content = memory.contentOf(reading.held);
  const isOpen = content.kind === 'unknown' || (node.kind === 'call' && isAssumed(content));
  const key = isOpen && content !== self ? keyOf(frame, node) : undefined;
  return key === undefined ? reading : identifyAs(frame, key, reading, supplies.read(frame, key, reading));
}

export function identifyAs(frame: Frame, key: string, reading: Evaluated, supplied: Evaluated | undefined): Evaluated {
  if (supplied && supplied.held.kind !== 'unknown') return supplied;
  const assumed = supplied ? undefined : reading.assume?.(key);
  if (assumed) return { ...reading, held: assumed };
  const { memory } = frame.run;
  const place = memory.follow(reading.held);
  const content = memory.contentOf(reading.held);
  if (content.kind !== 'unknown' || content.inputs.length > 0 || content.problem) return reading;
  const runtime = content.type?.kind === 'class' ? undefined : runtimeInputOf(frame, key);
  const type = content.type?.kind === 'host' ? content.type : (hostType(runtime?.type) ?? content.type);
  const example =
    runtime && (type?.kind !== 'host' || type.host === runtime.type) ? runtime.example : exampleOf(frame, key, type);
  const named: UnknownValue = { ...content, type, inputs: [{ name: key, example }] };
  if (!place) return { ...reading, held: named };
  if (place.steps.length === 0 && !frame.isCalled) memory.store.write(place.cell, named);
  return reading;
}

/** A well-known run-time value. One that a class inherits from the engine goes by the name of that base. */
export function runtimeInputOf({ run, vocabulary }: Frame, key: string): RuntimeInput | undefined {
  if (run.container.kind !== 'class') return vocabulary.input(key);
  const bases = run.program.names.ancestryOf(run.container).foreign;
  const ofAnyObject = bases.length > 0 ? vocabulary.input(`*.${key}`) : undefined;
  const inherited = bases
    .map((base) => vocabulary.input(`${base}.${key}`))
    .find((input) => input && input !== ofAnyObject);
  return inherited ?? vocabulary.input(key) ?? ofAnyObject;
}

const FRAME_TIME = /^_?(dt|delta|(fixed_?)?delta_?(t|time|seconds)|time_?(step|delta)|frame_?time|elapsed_?seconds)$/i;
const LIST_EXAMPLE_LENGTH = 3;

export const isFrameTime = (key: string): boolean => FRAME_TIME.test(key.slice(key.lastIndexOf('.') + 1));

/** A start that is not degenerate, and differs from that of the function's other inputs. */
function exampleOf(frame: Frame, key: string, type: Type | undefined, offset = 0): Value | undefined {
  const { inputs } = frame.run;
  const variant = inputs.get(key) ?? inputs.size;
  inputs.set(key, variant);
  if (type?.kind === 'pointer') return exampleOf(frame, key, type.target);
  if (type?.kind === 'list') {
    const length = Math.min(type.length ?? LIST_EXAMPLE_LENGTH, 16);
    const items = Array.from({ length }, (_, index) => exampleOf(frame, key, type.item, index));
    return items.every((item) => item !== undefined) ? listValue(items) : undefined;
  }
  const host = type?.kind === 'host' ? type.host : undefined;
  const mayBeFloat = !host || (host.kind === 'number' && host.format.startsWith('f'));
  if (mayBeFloat && isFrameTime(key)) return hostNumber(1 / 60, host?.format);
  return host?.example(variant + offset);
}

/** Gives an input of unknown type an example, from the way in which it is used. */
export function usedAs(frame: Frame, held: AbstractValue, host: HostType | undefined): AbstractValue {
  if (held.kind !== 'unknown' || held.inputs.length !== 1 || held.inputs[0].example || !host) return held;
  if (held.type && held.type.kind !== 'foreign') return held;
  const [{ name }] = held.inputs;
  const input: Input = { name, example: exampleOf(frame, name, hostType(host)) };
  return { ...held, inputs: [input] };
}

export const usedAsCondition = (frame: Frame, held: AbstractValue): AbstractValue => usedAs(frame, held, bool.type);

const VECTOR_NAME =
  /(pos|position|location|dir|direction|velocity|normal|forward|right|up|origin|point|axis|vector)(\(.*\))?$/i;

/** An operand is a number, unless its name says otherwise in a language that has operators for vectors. */
export function usedAsOperand(frame: Frame, held: AbstractValue): AbstractValue {
  if (held.kind !== 'unknown' || held.inputs.length !== 1) return held;
  const vector = VECTOR_NAME.test(held.inputs[0].name) ? likelyOwner(frame, 'z') : undefined;
  return usedAs(frame, held, vector?.operator('+') ? vector : double.type);
}

/** The math type that has such a member, as a guess for examples and never for a value. */
export function likelyOwner({ run, vocabulary }: Frame, member: string): HostType | undefined {
  const { mathTypes } = run.program;
  const guesses = GUESSES.get(mathTypes) ?? new Map<string, HostType | undefined>();
  if (guesses.size > MAX_GUESSES) guesses.clear();
  if (!guesses.has(member)) GUESSES.set(mathTypes, guesses.set(member, ownerAmong(mathTypes, member)));
  return vocabulary.likelyOwners(member).at(0) ?? guesses.get(member);
}

const GUESSES = new WeakMap<readonly HostType[], Map<string, HostType | undefined>>();
const MAX_GUESSES = 10_000;

function ownerAmong(types: readonly HostType[], member: string): HostType | undefined {
  const owners = types.filter((type) => type.method(member) ?? type.property(member));
  const isSpatial = (type: HostType) => {
    const example = type.example();
    return example.kind === 'vector' && example.value.length === 3;
  };
  return owners.find(isSpatial) ?? owners.at(0);
}
