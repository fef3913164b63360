import type { HostType } from '../../language/host-type';
import {
  type Container,
  type Entity,
  hasModifier,
  isInstanceField,
  originalOf,
} from '../../source/host/symbols/outline';
import {
  type AbstractList,
  type AbstractValue,
  hostNumber,
  hostType,
  hostTypeOf,
  isAssumed,
  isScalarType,
  known,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { applyBound } from '../values/parts';
import { heldOf } from './convert';
import { readElement, readPart } from './elements';
import { type Evaluated, type Frame, frameIn, lookUp } from './frame';
import { assumeField, declaredTypeOf, readField, readGlobal } from './globals';
import { enumeratorStart } from './initial-values';
import { identifyAs } from './inputs';
import { isValueType, poseTypeOf, wholeNumberOf } from './types';
import { callUsersFunction } from './user-calls';

/** A name by the host's scoping: a local, a member, a global, then the engine's. */
export function readName(frame: Frame, name: string): Evaluated {
  if (name === 'this' || (name === 'super' && frame.rules.family !== 'rust'))
    return frame.self ?? { held: unknownOf(), isUnseen: true };
  // C++'s `::x` passes over locals and members.
  if (name.startsWith('::')) return readName(frameIn(frame.run, frame.container.outline.root), name.slice(2));
  const own = readOwnName(frame, name);
  if (own) return own;
  const module = frame.run.program.names.relativeModule(name, frame.container);
  if (module) return readEntity(frame, module, name, undefined);
  const pose = frame.rules.implicitThis ? poseOf(frame, frame.self, (type) => type.property(name)) : undefined;
  return pose ? readMember(frame, pose, name) : readForeign(frame, name);
}

/** Nothing where the code does not declare it. */
export function readOwnName(frame: Frame, name: string): Evaluated | undefined {
  const variable = frame.scope.find(name);
  if (variable) {
    const { place, type, declaration, isUnseen } = variable;
    return { held: frame.run.memory.read(place), place: isUnseen ? undefined : place, type, declaration, isUnseen };
  }
  const entity = lookUp(frame, name);
  return entity && readEntity(frame, entity, name, frame.self);
}

/** A name with members and constant indices, as a `given` spells it. Nothing for a key of any other form. */
export function readPath(frame: Frame, key: string): Evaluated | undefined {
  if (!/^[^.[(\s]+(\.[^.[(\s]+|\[\d+\])*$/.test(key)) return undefined;
  const [head, ...steps] = key.split(/\.|(?=\[)/);
  const isField = frame.self !== undefined && !frame.rules.implicitThis;
  const root = readOwnName(frame, head) ?? (isField ? readMember(frame, readName(frame, 'this'), head) : undefined);
  const index = (step: string) => known(hostNumber(Number(step.slice(1, -1)), frame.rules.whole));
  return steps.reduce(
    (owner, step) =>
      owner && (step.startsWith('[') ? readElement(frame, owner, [index(step)]) : readMember(frame, owner, step)),
    root,
  );
}

export function readForeign(frame: Frame, path: string): Evaluated {
  const value = frame.vocabulary.find(path);
  if (!value) return { held: { ...unknownOf(), path }, isUnseen: true };
  return { held: value.kind === 'function' ? { ...known(value), path } : heldOf(frame, value) };
}

function readEntity(frame: Frame, entity: Entity, path: string, self: Evaluated | undefined): Evaluated {
  switch (entity.kind) {
    case 'variable':
      if (!isInstanceField(entity)) return readGlobal(frame, entity);
      // Python reads a default of the class through the class as well.
      return self
        ? readMember(frame, self, entity.name.name)
        : { held: unknownOf(), isUnseen: true, assume: (key) => assumeField(frame, entity, key) };
    case 'enumerator': {
      const held = enumeratorStart(frame.run.program, entity);
      // A larger one gives its enum some other type.
      const isTooLarge = frame.rules.whole === 'i32' && (wholeNumberOf(held) ?? 0) >= 2 ** 31;
      return { held: isTooLarge ? unknownOf() : held };
    }
    case 'functions': {
      const { functions } = entity;
      const getters = functions.filter(({ declaration }) => declaration.role === 'getter');
      const declaration =
        functions[0].container.outline === frame.run.program.main ? functions[0].name.span : undefined;
      if (!functions.some((each) => each.declaration.role === 'setter') && getters.length === 0) {
        return { held: { kind: 'code', entity, path }, declaration };
      }
      const got = callUsersFunction(frame, { functions: getters, self, args: [] });
      return { held: got?.held ?? unknownOf(), declaration, accessors: { functions, self } };
    }
    case 'containers':
      return { held: { kind: 'code', entity, path } };
    case 'alias': {
      const { type } = entity.declaration;
      const aliased =
        type.arguments || type.indirection ? undefined : frame.run.program.names.lookUp(type.path, entity.container);
      if (aliased?.kind === 'containers') return readEntity(frame, aliased, path, undefined);
      return aliased || type.indirection ? { held: unknownOf() } : readForeign(frame, type.path);
    }
    case 'unsure':
      return { held: unknownOf(undefined, entity.reason), isUnseen: true };
  }
}

/** What a member, an operator or a method acts on: the object behind any references. */
export function subjectOf(frame: Frame, reading: Evaluated): Evaluated {
  const { held } = reading;
  const place = frame.run.memory.follow(held);
  if (place) return { held: frame.run.memory.contentOf(held), place };
  if (held.kind !== 'unknown' || held === frame.run.self || isValueType(frame, held.type)) return reading;
  if (held.type?.kind === 'list' && held.type.decays && reading.place) return { ...reading, isUnseen: true };
  return { held: held.type?.kind === 'pointer' ? { ...held, type: held.type.target } : held, isUnseen: true };
}

/** The pose of `this`, if its class is one of the engine's scene objects and that type has the member. */
export function poseOf(
  frame: Frame,
  self: Evaluated | undefined,
  has: (type: HostType) => unknown,
): Evaluated | undefined {
  const { run } = frame;
  const type = self?.held === run.self && run.container.kind === 'class' ? poseTypeOf(frame, run.container) : undefined;
  if (!type || !has(type)) return undefined;
  const pose: Evaluated = { held: unknownOf(hostType(type)), isUnseen: true };
  return identifyAs(frame, 'this', pose, run.supplies.read(frame, 'this', pose));
}

export function readMember(frame: Frame, owner: Evaluated, name: string): Evaluated {
  const { names } = frame.run.program;
  const { held } = owner;
  const path = held.kind === 'code' || held.kind === 'known' || held.kind === 'unknown' ? held.path : undefined;
  if (held.kind === 'code' && isAssumed(held)) return UNSURE;
  const inner =
    (held.kind === 'code' ? names.inside(held.entity, name) : undefined) ??
    (path === undefined ? undefined : names.qualifiedClass(`${path}.${name}`, frame.container.outline));
  if (inner) return readEntity(frame, inner, `${path ?? ''}.${name}`, selfWithin(frame, held));
  // The user may add to the engine's namespace, but a class of theirs is all theirs.
  if (held.kind === 'code' && (held.entity.kind !== 'containers' || held.entity.containers[0].kind !== 'namespace')) {
    return { held: unknownOf(), isUnseen: true };
  }
  if (path !== undefined && hostTypeOf(held) === undefined)
    return isAssumed(held) ? UNSURE : readForeign(frame, `${path}.${name}`);
  if (held === frame.run.self) return readOwnMember(frame, owner, name);
  const subject = subjectOf(frame, owner);
  const type = typeOfHeld(subject.held);
  if (type?.kind === 'class') return readClassMember(frame, owner, subject, type.container, name);
  if (subject.held.kind === 'list' && LENGTHS.has(name))
    return { held: lengthOf(frame, subject.held), candidates: subject.place && [subject.place] };
  const position = subject.held.kind === 'list' && frame.rules.isStatic ? positionInTuple(subject.held, name) : -1;
  if (position >= 0) return readElement(frame, owner, [known(hostNumber(position, 'i32'))]);
  const host = hostTypeOf(subject.held);
  const swizzle = isScalarType(host) ? frame.vocabulary.numberProperty(name) : undefined;
  const swizzled = swizzle && applyBound(swizzle.get, [subject.held], frame.run.evaluation);
  return swizzled ?? readPart(frame, subject, { member: name });
}

/** `this`, where the class before the dot is its own or a base. An autoloaded script is another object. */
export function selfWithin({ rules, self, container, run }: Frame, qualifier: AbstractValue): Evaluated | undefined {
  if (!rules.implicitThis || qualifier.kind !== 'code' || qualifier.entity.kind !== 'containers') return undefined;
  const [named] = qualifier.entity.containers;
  const isOwn = named === originalOf(container) || run.program.names.ancestryOf(container).classes.includes(named);
  return isOwn && !rules.fileIsClass ? self : undefined;
}

/** By its own name, or as `Item1` or `first`. */
function positionInTuple({ names }: AbstractList, name: string): number {
  const numbered = /^Item(\d)$/.exec(name);
  if (names?.includes(name)) return names.indexOf(name);
  return numbered ? Number(numbered[1]) - 1 : ['first', 'second'].indexOf(name);
}

const LENGTHS = new Set(['length', 'Length', 'Count']);

export function lengthOf({ rules }: Frame, list: AbstractValue & { kind: 'list' }): AbstractValue {
  return known(hostNumber(list.items.length, rules.whole), list.provenance);
}

const UNSURE: Evaluated = { held: unknownOf(), isUnseen: true };

/**
 * Which of two members of one name is meant goes by the declared type of their owner, which a value does not keep. A
 * member of a union, and a `mutable` or `volatile` one, may change unseen.
 */
function isUnsure({ rules, run: { program } }: Frame, entity: Entity | undefined, name: string): boolean {
  const entry =
    entity?.kind === 'functions' ? entity.functions.at(0) : entity?.kind === 'variable' ? entity : undefined;
  if (entry?.kind === 'variable' && rules.hasPointers && isInstanceField(entry) && hasModifier(entry, 'external'))
    return true;
  const other = entry && rules.isStatic ? program.names.inherited(program.names.homeOf(entry), name) : undefined;
  return other?.kind === 'functions'
    ? !other.functions.some((each) => hasModifier(each, 'virtual'))
    : other !== undefined;
}

function readOwnMember(frame: Frame, self: Evaluated, name: string): Evaluated {
  const { container, program } = frame.run;
  const entity = program.names.memberOf(container, name);
  if (isUnsure(frame, entity, name) && (entity?.kind === 'variable' || frame.isCalled)) return UNSURE;
  const isField = entity?.kind === 'variable' && isInstanceField(entity);
  if (entity && !isField) return readEntity(frame, entity, name, self);
  const pose = entity ? undefined : poseOf(frame, self, (type) => type.property(name));
  if (pose) return readMember(frame, pose, name);
  return readField(frame, name, isField ? entity : undefined) ?? { held: unknownOf(), isUnseen: true };
}

function readClassMember(
  frame: Frame,
  owner: Evaluated,
  subject: Evaluated,
  container: Container,
  name: string,
): Evaluated {
  const entity = frame.run.program.names.memberOf(container, name);
  if (isUnsure(frame, entity, name)) {
    if (subject.place) frame.run.memory.exposeCell(subject.place.cell);
    return UNSURE;
  }
  const field = entity?.kind === 'variable' && isInstanceField(entity) ? entity : undefined;
  const isStored = subject.held.kind === 'struct' && subject.held.fields.has(name);
  if (entity && !field && !isStored) return readEntity(frame, entity, name, owner);
  const type = field && declaredTypeOf(frame, field);
  const part = readPart(frame, subject, { member: name });
  const isCopy = part.isCopy === true || (field !== undefined && hasModifier(field, 'property'));
  if (part.held.kind !== 'unknown' || isStored) return { ...part, type, isCopy };
  const isPlain = field !== undefined && !field.declaration?.modifiers.includes('indirect');
  // A serialized struct in a field has the values that its own declaration gives, until the code changes it.
  const cell = subject.place?.cell;
  const isUntouched = cell !== undefined && cell.current === cell.initial && field && hasModifier(field, 'serialized');
  const unseenField = isPlain && (subject.isUnseen || isUntouched) ? field : undefined;
  const isUnchanged = unseenField && !frame.run.changedFields.has(unseenField);
  const assume = isUnchanged ? (key: string) => assumeField(frame, unseenField, key) : undefined;
  return {
    ...part,
    held: { ...part.held, type },
    type,
    assume,
    isCopy,
    unseenField,
    isUnseen: subject.isUnseen || (!isPlain && frame.rules.isStatic),
  };
}
