import { NONE } from '../../language/fact';
import {
  type Entity,
  functionsOf,
  hasModifier,
  isAccessor,
  isInstanceField,
  isNamespace,
} from '../../source/host/symbols/entries';
import type { HostRules } from '../languages/rules';
import { type AbstractValue, code, knownNumber, UNKNOWN, unknown } from '../values/abstract-value';
import { withType } from '../values/derive';
import {
  addressesOf,
  addressOf,
  type Evaluated,
  evaluated,
  fieldOf,
  isOpaque,
  OPAQUE_UNKNOWN,
  partSlot,
  variableSlot,
} from '../values/evaluated';
import { applyPure } from '../values/parts';
import { isAssumed } from '../values/provenance';
import { classOf, hostTypeOf, pathOf, wholeNumberOf } from '../values/queries';
import { asOpaque, oneOf, OPAQUE, storedAt, TEMPORARY } from '../values/storage';
import { hostType, isScalarType } from '../values/types';
import { abstractOf } from './convert';
import { readElement, readPart } from './elements';
import { type Frame, frameIn, lookUp } from './frame';
import { readField, readGlobal } from './globals';
import { valueOfEnumerator } from './initial-values';
import { resolveInputAs } from './inputs';
import { callLibrary } from './library-runtime';
import { syntheticOperand } from './operand';
import { declaredTypeOf, isValueType } from './types';
import { callUserFunction } from './user-calls';

/** `super` is the base class, unless the language has it for the parent module. */
export const isSuper = (rules: HostRules, name: string): boolean =>
  name === 'super' && rules.moduleKeywords?.parent !== name;

/** A name by the host's scoping: a local, a member, a global, then the engine's. */
export function readName(frame: Frame, name: string): Evaluated {
  const { run, rules, resolver } = frame;
  if (name === 'this' || isSuper(rules, name)) return frame.self ?? OPAQUE_UNKNOWN;
  const own = readOwnName(frame, name);
  if (own) return own;
  const module = run.program.names.relativeModule(name, resolver.container);
  if (module) return readEntity(frame, module, name, undefined);
  const pose = rules.implicitThis ? poseOf(frame, frame.self, 'property', name) : undefined;
  return pose ? readMember(frame, pose, name) : readForeign(frame, name);
}

/** Undefined if the code does not declare it. */
export function readOwnName(frame: Frame, name: string): Evaluated | undefined {
  const variable = frame.scope.find(name);
  if (variable) {
    const { address, binding } = variable;
    return evaluated(frame.run.memory.read(address), binding === 'opaque' ? OPAQUE : storedAt(address), variable);
  }
  // C++'s `::x` passes over locals and members.
  if (name.startsWith('::')) return readName(frameIn(frame.run, frame.resolver.container.outline.root), name.slice(2));
  const entity = lookUp(frame, name);
  return entity && readEntity(frame, entity, name, frame.self);
}

/** A name with members and constant indices, as a `given` spells it. Undefined for a key of any other form. */
export function readPath(frame: Frame, key: string): Evaluated | undefined {
  if (!/^[^.[(\s]+(\.[^.[(\s]+|\[\d+\])*$/.test(key)) return undefined;
  const [head, ...steps] = key.split(/\.|(?=\[)/);
  const { self, rules } = frame;
  const root = readOwnName(frame, head) ?? (self && !rules.implicitThis ? readMember(frame, self, head) : undefined);
  const readStep = (owner: Evaluated, step: string) =>
    step.startsWith('[')
      ? readElement(frame, owner, [knownNumber(Number(step.slice(1, -1)), rules.whole)])
      : readMember(frame, owner, step);
  return root && steps.reduce(readStep, root);
}

/** A dotted name that the code does not declare: the engine's, or else unknown. */
export function readForeign(frame: Frame, path: string): Evaluated {
  const found = frame.resolver.foreign(path);
  if (found.kind === 'unknown') return evaluated(found, OPAQUE);
  return evaluated(found.concrete.kind === 'function' ? found : abstractOf(frame, found.concrete));
}

function readEntity(frame: Frame, entity: Entity, path: string, self: Evaluated | undefined): Evaluated {
  const { program } = frame.run;
  switch (entity.kind) {
    case 'variable':
      if (!isInstanceField(entity)) return readGlobal(frame, entity);
      // Python reads a default of the class through the class as well.
      return self
        ? readMember(frame, self, entity.name.name)
        : evaluated(UNKNOWN, OPAQUE, partSlot(undefined, false, { entry: entity, isWhole: true }));
    case 'enumerator': {
      const value = valueOfEnumerator(program, entity);
      // A larger one gives its enum some other type.
      return evaluated(frame.rules.whole === 'i32' && (wholeNumberOf(value) ?? 0) >= 2 ** 31 ? UNKNOWN : value);
    }
    case 'functions': {
      const { functions } = entity;
      const declaration = functions[0].container.outline === program.main ? functions[0].name.span : undefined;
      if (!functions.some(isAccessor))
        return evaluated(code(entity, path), TEMPORARY, variableSlot(undefined, declaration));
      const getters = functions.filter((each) => each.declaration.role === 'getter');
      const value = callUserFunction(frame, { functions: getters, self, args: NONE })?.value ?? UNKNOWN;
      const slot = { kind: 'accessors', type: undefined, isCopy: false, declaration, functions, self } as const;
      return evaluated(value, TEMPORARY, slot);
    }
    case 'containers':
      return evaluated(code(entity, path));
    case 'alias': {
      const { type } = entity.declaration;
      const aliased =
        type.arguments || type.indirection ? undefined : program.names.lookUp(type.path, entity.container);
      if (aliased?.kind === 'containers') return readEntity(frame, aliased, path, undefined);
      return aliased || type.indirection ? evaluated(UNKNOWN) : readForeign(frame, type.path);
    }
    case 'unsure':
      return evaluated(unknown(undefined, entity.reason), OPAQUE);
  }
}

/** What a member, an operator or a method acts on: the object behind any references. */
export function dereference(frame: Frame, operand: Evaluated): Evaluated {
  const { value } = operand;
  const { memory, self } = frame.run;
  const address = value.kind === 'reference' ? memory.follow(value) : undefined;
  if (address) return evaluated(memory.contentOf(value), storedAt(address));
  if (value.kind !== 'unknown' || value === self || isValueType(frame.rules, value.type)) return operand;
  const { type } = value;
  if (type?.kind === 'list' && type.decays && addressOf(operand))
    return evaluated(value, asOpaque(operand.storage), operand.slot);
  return evaluated(type?.kind === 'pointer' ? withType(value, type.target) : value, OPAQUE);
}

/** The pose of `this`, if its class derives from one of the engine's scene objects and that has the member. */
export function poseOf(
  frame: Frame,
  self: Evaluated | undefined,
  kind: 'property' | 'method',
  name: string,
): Evaluated | undefined {
  const { run } = frame;
  const type = self?.value === run.self ? run.resolver.poseType() : undefined;
  return type?.[kind](name) && resolveInputAs(frame, 'this', evaluated(unknown(hostType(type)), OPAQUE));
}

export function readMember(frame: Frame, owner: Evaluated, name: string): Evaluated {
  const { value } = owner;
  if (value === frame.run.self) return readOwnMember(frame, owner, name);
  const inside = readQualified(frame, value, name);
  if (inside) return inside;
  const subject = dereference(frame, owner);
  const content = subject.value;
  const member = readClassMember(frame, owner, subject, name);
  if (member) return member;
  if (content.kind === 'list') {
    const position = content.names?.indexOf(name) ?? -1;
    if (position >= 0) return readElement(frame, owner, [knownNumber(position, 'i32')]);
    const property = callLibrary(frame, frame.rules.library.properties.get(name), [syntheticOperand(frame, owner)]);
    // Assigning to a computed property, as to JavaScript's `length`, changes the list.
    if (property) return property.slot ? property : evaluated(property.value, oneOf(addressesOf(subject), false));
  }
  const swizzle = isScalarType(hostTypeOf(content)) ? frame.resolver.vocabulary.numberProperty(name) : undefined;
  return (swizzle && applyPure(swizzle.get, [content], frame.run.evaluation)) ?? readPart(frame, subject, name);
}

/** A member of a namespace, a module or a class. Undefined if the owner is a value after all. */
function readQualified(frame: Frame, owner: AbstractValue, name: string): Evaluated | undefined {
  const path = pathOf(owner);
  if (path === undefined && owner.kind !== 'code') return undefined;
  if (owner.kind === 'code' && isAssumed(owner)) return OPAQUE_UNKNOWN;
  const member = frame.resolver.memberPath(path ?? '')(name);
  const entity =
    (owner.kind === 'code' ? frame.run.program.names.inside(owner.entity, name) : undefined) ??
    (path === undefined ? undefined : member.entity);
  if (entity) return readEntity(frame, entity, member.path, selfWithin(frame, owner));
  // The user may add to the engine's namespace, but a class of theirs is all theirs.
  if (owner.kind === 'code' && !isNamespace(owner.entity)) return OPAQUE_UNKNOWN;
  if (path === undefined || hostTypeOf(owner)) return undefined;
  return isAssumed(owner) ? OPAQUE_UNKNOWN : readForeign(frame, member.path);
}

/** `this`, if the class before the dot is its own or a base. An autoloaded script is another object. */
export function selfWithin({ rules, self, resolver, run }: Frame, qualifier: AbstractValue): Evaluated | undefined {
  if (
    !self ||
    !rules.implicitThis ||
    rules.fileIsClass ||
    qualifier.kind !== 'code' ||
    qualifier.entity.kind !== 'containers'
  )
    return undefined;
  return run.program.names.lineageOf(resolver.container).includes(qualifier.entity.containers[0]) ? self : undefined;
}

/**
 * Whether a member can have no value. If it hides one of a base class, which of the two is meant goes by the declared
 * type of their owner, and a value does not keep that. A member of a union, or a `mutable` one, may change unnoticed.
 */
function isUnreliable({ rules, run: { program } }: Frame, entity: Entity | undefined, name: string): boolean {
  const entry = entity?.kind === 'variable' ? entity : functionsOf(entity).at(0);
  if (!entry || !rules.isStatic) return false;
  if (entry.kind === 'variable' && rules.pointers === 'raw' && isInstanceField(entry) && hasModifier(entry, 'external'))
    return true;
  const hidden = program.names.inherited(program.names.homeOf(entry), name);
  return hidden !== undefined && !functionsOf(hidden).some((each) => hasModifier(each, 'virtual'));
}

const instanceField = (entity: Entity | undefined) =>
  entity?.kind === 'variable' && isInstanceField(entity) ? entity : undefined;

function readOwnMember(frame: Frame, self: Evaluated, name: string): Evaluated {
  const { container, program } = frame.run;
  const entity = program.names.memberOf(container, name);
  if ((entity?.kind === 'variable' || frame.isCalled) && isUnreliable(frame, entity, name)) return OPAQUE_UNKNOWN;
  const field = instanceField(entity);
  if (entity && !field) return readEntity(frame, entity, name, self);
  const pose = entity ? undefined : poseOf(frame, self, 'property', name);
  return pose ? readMember(frame, pose, name) : (readField(frame, name, field) ?? OPAQUE_UNKNOWN);
}

/** Undefined unless the subject is an instance of the user's class. */
function readClassMember(frame: Frame, owner: Evaluated, subject: Evaluated, name: string): Evaluated | undefined {
  const content = subject.value;
  const container = classOf(content);
  if (!container) return undefined;
  const cell = addressOf(subject)?.cell;
  const entity = frame.run.program.names.memberOf(container, name);
  if (isUnreliable(frame, entity, name)) {
    if (cell) frame.run.memory.escapeCell(cell);
    return OPAQUE_UNKNOWN;
  }
  const field = instanceField(entity);
  const isStored = content.kind === 'struct' && content.fields.has(name);
  if (entity && !field && !isStored) return readEntity(frame, entity, name, owner);
  // The parameters of a generic base class are not this class's, even if they have the same names.
  const typeArguments =
    content.kind === 'unknown' && content.type?.kind === 'class' && field?.container === container
      ? content.type.typeArguments
      : undefined;
  const type = field && declaredTypeOf(frame, field, typeArguments);
  const part = readPart(frame, subject, name);
  const isCopy = part.slot?.isCopy === true || (field !== undefined && hasModifier(field, 'property'));
  if (part.value.kind !== 'unknown' || isStored)
    return evaluated(part.value, part.storage, partSlot(type, isCopy, fieldOf(part)));
  const isPlain = field !== undefined && !hasModifier(field, 'indirect');
  // A serialized struct in a field has the values that its own declaration gives, until the code changes it.
  const isAssumable =
    isPlain &&
    (isOpaque(subject) || (cell !== undefined && cell.current === cell.initial && hasModifier(field, 'serialized')));
  const storage = !isPlain && frame.rules.isStatic ? asOpaque(part.storage) : part.storage;
  const slot = partSlot(type, isCopy, isAssumable ? { entry: field, isWhole: true } : undefined);
  return evaluated(withType(part.value, type), storage, slot);
}
