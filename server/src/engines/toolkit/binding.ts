import type { EngineId } from '../../conventions/engines';
import { tryCall, type Call } from '../../language/call';
import type { Evaluation } from '../../language/evaluation';
import type { HostType, NumberFormat, Property } from '../../language/host-type';
import { theCall, type Callable, type Meaning, type Parameter } from '../../language/signature';
import type { Value } from '../../language/value';
import { callableOf, fn, type EngineData, type EngineResult, type Overloads, type Traits } from './functions';
import { entriesOf, Namespace, type Table } from './namespace';

/** How a type's values are held, and how they become the plain data that math/ works on. */
export interface Representation<T> {
  readonly name: string;
  readonly engine: EngineId;
  readonly kind: Value['kind'];
  readonly format: NumberFormat;
  readonly isReference?: boolean;
  readonly isPose?: boolean;
  readonly usesRowVectors?: boolean;
  /** The data in a value of this type, or in one without a type. Undefined where the value has another form. */
  unwrap(value: Value): T | undefined;
  /** A new value, rounded to the format. The binding adds the type to it. */
  wrap(data: T): Value;
  example(variant: number): T;
}

/** A type under construction. It serves as a parameter and as a result, and its methods add members. */
export interface Binding<T> extends EngineData<T> {
  readonly type: HostType;
  /** Static members and nested types: `Vector3.statics.add({ up: Vector3.of([0, 1, 0]) })`. */
  readonly statics: Namespace;
  readonly of: (data: T) => Value;
  /** The data of a value of this type, or of a fitting value without one. */
  readonly unwrap: (value: Value) => T | undefined;
  /** Adds overloads of the constructor. */
  constructors(...overloads: Overloads[]): Binding<T>;
  /** Allows `T{…}`: by these overloads, or else by the constructor's. */
  braces(...overloads: Overloads[]): Binding<T>;
  /** `declared` says that a local without an initialiser holds it too. */
  defaultsTo(data: T, when?: 'declared'): Binding<T>;
  /** Stored fields, which between them hold the whole value. */
  fields(table: Table<Accessor<T>>): Binding<T>;
  properties(table: Table<Accessor<T>>): Binding<T>;
  /** Adds properties by a lookup function, where there are too many names to list, as with swizzles. */
  computedProperties(find: (name: string) => Accessor<T> | undefined): Binding<T>;
  /** The receiver is the first parameter. A name that is already bound gains overloads. */
  methods(table: Table<Overloads>): Binding<T>;
  operators(table: Table<Overloads>): Binding<T>;
  /** An implicit conversion to this type. */
  convertsFrom<S>(source: Parameter<S>, convert: (data: S, call: Call) => T | undefined): Binding<T>;
  /** A conversion to this type that needs a cast. */
  castsFrom<S>(source: Parameter<S>, convert: (data: S, call: Call) => T): Binding<T>;
}

export type Accessor<T> = (owner: Binding<T>, name: string) => Property;

/** A property that can only be read. */
export function getter<T, R>(
  result: EngineResult<R>,
  get: (owner: NoInfer<T>, call: Call) => NoInfer<R>,
  traits?: Traits | Meaning,
): Accessor<T> {
  return (owner, name) => ({ get: callableOf(name, fn([owner, theCall], result, get, traits)) });
}

/** A property whose value is a copy. `set` gives the changed owner. */
export function accessor<T, R>(
  data: EngineData<R>,
  get: (owner: NoInfer<T>, call: Call) => NoInfer<R>,
  set: (owner: NoInfer<T>, value: NoInfer<R>, call: Call) => NoInfer<T>,
  traits?: Traits | Meaning,
): Accessor<T> {
  return (owner, name) => ({
    ...getter<T, R>(data, get, traits)(owner, name),
    set: callableOf(name, fn([owner, data, theCall], owner, set)),
  });
}

/** Marks a property as a place inside its owner, so that changing it changes the owner. */
export function part<T>(inner: Accessor<T>): Accessor<T> {
  return (owner, name) => ({ ...inner(owner, name), isPart: true });
}

/** The accessor of one key of the plain data: `field(Vector3, 'origin')`. */
export function field<T extends object, Key extends keyof T>(data: EngineData<T[Key]>, key: Key): Accessor<T> {
  const set = (owner: T, value: T[Key]): T => ({ ...owner, [key]: value });
  return accessor<T, T[Key]>(data, (owner) => owner[key], set);
}

type Conversion<T> = (value: Value, call: Call) => T | undefined;

/** A type with no members yet. `types.ts` has the usual representations. */
export function bindType<T>(representation: Representation<T>): Binding<T> {
  const { name, engine, kind, format, isReference = false, isPose = false, usesRowVectors } = representation;
  const properties = new Map<string, Property>();
  const finders: ((name: string) => Accessor<T> | undefined)[] = [];
  const [methods, operators] = [new Map<string, Callable>(), new Map<string, Callable>()];
  const [implicit, explicit]: Conversion<T>[][] = [[], []];
  let takesBraces = false;
  let ownBraces: Callable | undefined;

  // A scalar is known by its format alone, since host arithmetic makes numbers without any type.
  const isScalar = engine === 'generic' && (kind === 'number' || kind === 'boolean');
  const of = (data: T): Value =>
    isScalar ? representation.wrap(data) : Object.assign(representation.wrap(data), { type });
  const read = (value: Value) => {
    const fits = !value.type || (value.type.name === name && value.type.engine === engine);
    return fits ? representation.unwrap(value) : undefined;
  };
  const coerce: Conversion<T> = (value, call) => {
    const converted = firstOf(implicit, value, call);
    if (converted !== undefined || value.kind !== 'list' || value.type) return converted;
    const built = fromBraces(value.value, call.evaluation);
    return built && read(built);
  };
  const fromBraces = (items: readonly Value[], evaluation: Evaluation) => {
    if (!type.braces) return undefined;
    return items.length === 0 ? type.defaultValue : tryCall(type.braces, items, evaluation)?.value;
  };
  const converter = (conversion: Conversion<T>) => (value: Value, evaluation: Evaluation) => {
    if (value.type === type) return value;
    const same = fn([{ label: name, read, coerce: conversion }], binding, (data) => data);
    return tryCall(callableOf(name, same), [value], evaluation)?.value;
  };

  const type: { -readonly [Key in keyof HostType]: HostType[Key] } = {
    ...{ name, engine, kind, format, isReference, isPose, usesRowVectors },
    fields: [],
    convert: converter(coerce),
    cast: converter((value, call) => coerce(value, call) ?? firstOf(explicit, value, call)),
    example: (variant = 0) => of(representation.example(variant)),
    property: (member) => properties.get(member) ?? firstOf(finders, member)?.(binding, member),
    method: (member) => methods.get(member),
    operator: (symbol) => operators.get(symbol),
    memberNames: () => [...properties.keys(), ...methods.keys()],
  };

  const adding =
    <Data extends unknown[]>(change: (...data: Data) => unknown) =>
    (...data: Data) => {
      change(...data);
      type.braces = takesBraces ? (ownBraces ?? type.construct) : undefined;
      return binding;
    };
  const addCallables = (target: Map<string, Callable>) =>
    adding((table: Table<Overloads>) => {
      for (const [key, overloads] of entriesOf(table)) target.set(key, callableOf(key, overloads, target.get(key)));
    });
  const addConversion =
    (target: Conversion<T>[]) =>
    <S>(source: Parameter<S>, convert: (data: S, call: Call) => T | undefined) => {
      target.push((value, call) => {
        const data = source.read(value, call);
        return data === undefined ? undefined : convert(data, call);
      });
      return binding;
    };

  const binding: Binding<T> = {
    ...{ label: name, type, read, coerce, write: of, of, unwrap: read },
    statics: new Namespace(type),
    constructors: adding((...overloads) => (type.construct = callableOf(name, overloads.flat(), type.construct))),
    braces: adding((...overloads) => {
      takesBraces = true;
      if (overloads.length > 0) ownBraces = callableOf(name, overloads.flat(), ownBraces);
    }),
    defaultsTo: adding((data, when) => {
      type.defaultValue = of(data);
      if (when === 'declared') type.declaredValue = type.defaultValue;
    }),
    fields: adding((table) => {
      for (const [key, entry] of entriesOf(table)) properties.set(key, part(entry)(binding, key));
      type.fields = [...type.fields, ...Object.keys(table).map((key) => key.split('|')[0])];
    }),
    properties: adding((table) => {
      for (const [key, entry] of entriesOf(table)) properties.set(key, entry(binding, key));
    }),
    computedProperties: adding((find) => finders.push(find)),
    methods: addCallables(methods),
    operators: addCallables(operators),
    convertsFrom: addConversion(implicit),
    castsFrom: addConversion(explicit),
  };
  return binding;
}

function firstOf<Data extends unknown[], T>(
  attempts: readonly ((...data: Data) => T | undefined)[],
  ...data: Data
): T | undefined {
  return attempts.reduce<T | undefined>((found, attempt) => found ?? attempt(...data), undefined);
}
