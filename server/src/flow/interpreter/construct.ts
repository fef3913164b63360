import { NONE } from '../../language/fact';
import { functionsOf } from '../../source/host/symbols/entries';
import type { ConstructNode, RecordNode } from '../../source/host/tree';
import type { HostRules } from '../languages/rules';
import { type AbstractValue, known, list, NULL, struct, unknown } from '../values/abstract-value';
import { changed } from '../values/derive';
import { evaluated, type Evaluated, setterOf } from '../values/evaluated';
import { FLOW_LIMITS } from '../values/limits';
import { hostTypeOf, typeOfValue } from '../values/queries';
import { storedAt } from '../values/storage';
import { hostOf, isScalarType, type ListType, sameType, type Type, UNINFERRED } from '../values/types';
import { store } from './assignments';
import { abstractOf, allocateIfShared, convert, decay } from './convert';
import { callEngine } from './engine-calls';
import { converted, evaluate, evaluateAs, valuesOf } from './expressions';
import type { Frame } from './frame';
import { readMember } from './members';
import { blankObject, instantiate } from './objects';
import { callOpaque } from './opaque-code';
import { Operand, syntheticOperand } from './operand';
import { isSharedClass, resolveType } from './types';
import { callUserFunction } from './user-calls';

/** How a variable without an initialiser starts: as a plain local does, or as by `T{}` and `default`. */
export type DefaultState = 'declared' | 'zeroed';

export function defaultOf(frame: Frame, type: Type | undefined, state: DefaultState): AbstractValue {
  const { run, rules } = frame;
  const isZeroed = state === 'zeroed' || rules.uninitialised === 'zeroed';
  run.budget.spend();
  if (type?.kind === 'host') {
    const concrete = isZeroed ? type.host.defaultValue : type.host.declaredValue;
    return concrete && !type.host.isReference ? known(concrete) : unknown(type);
  }
  if (
    type?.kind === 'list' &&
    type.length !== undefined &&
    type.length <= FLOW_LIMITS.listLength &&
    (isZeroed || !rules.sharesObjects)
  ) {
    const items = Array.from({ length: type.length }, () => defaultOf(frame, type.item, state));
    return allocateIfShared(frame, changed(list(items, type.provenance, type.item), { decays: type.decays }));
  }
  if (type?.kind !== 'class' || isSharedClass(type.container) || rules.uninitialised === 'unusable')
    return unknown(type);
  // Where classes are shared, the default of a struct runs no constructor and no initialiser.
  const made = rules.sharesObjects
    ? blankObject(frame, type.container, state, false)
    : instantiate(frame, type.container, NONE, state)?.value;
  return made ?? unknown(type);
}

export function evaluateConstruct(frame: Frame, node: ConstructNode, expected: Type | undefined): Operand {
  const { rules } = frame;
  const type = resolveType(frame, node.type) ?? expected;
  const host = hostOf(type);
  if (node.isZeroed && type?.kind === 'list') return new Operand(frame, node, evaluated(unknown(type)));
  if (node.isZeroed) return new Operand(frame, node, evaluated(defaultOf(frame, type, 'zeroed')));
  // A vector that wraps an array, as `XMVECTORF32` does, takes any number of braces.
  const only = node.braces && node.args.length === 1 ? node.args[0] : undefined;
  if (host?.kind === 'vector' && only?.kind === 'construct' && only.braces && !only.type)
    return evaluateConstruct(frame, { ...only, span: node.span }, type);
  const itemType = type?.kind === 'list' ? type.item : undefined;
  const args = node.args.map((argument) =>
    itemType ? evaluateAs(frame, argument, itemType) : evaluate(frame, argument),
  );
  if (type?.kind === 'list' && !itemType && rules.isStatic && node.type?.path === '') {
    return new Operand(frame, node, evaluated(inferredArray(frame, args)), 'list', undefined, args);
  }
  if (args.length === 1) {
    const isCopy = type
      ? type.kind === 'pointer' || (host !== undefined && hostTypeOf(args[0].value) === host)
      : !node.braces;
    if ((isCopy && !rules.sharesObjects) || isScalarType(host)) return converted(frame, args[0], type);
  }
  const result = construct(frame, node, type, args) ?? evaluated(convert(frame, callOpaque(frame, args).value, type));
  const label = type?.kind === 'class' ? type.container.name : host?.name;
  return new Operand(frame, node, result, label === undefined ? 'list' : 'call', label, args);
}

/** C#'s `new[] { … }`, which has a value if all its items have the same type. */
function inferredArray(frame: Frame, args: readonly Operand[]): AbstractValue {
  const items = valuesOf(args);
  const [item, ...others] = items.map(typeOfValue);
  const isUniform = item && others.every((other) => sameType(item, other));
  return convert(frame, list(items), isUniform ? { kind: 'list', item } : UNINFERRED);
}

function construct(
  frame: Frame,
  node: ConstructNode,
  type: Type | undefined,
  args: readonly Operand[],
): Evaluated | undefined {
  const { rules } = frame;
  const items = list(args.map((argument) => decay(frame, argument)));
  switch (type?.kind) {
    case undefined:
      // Braces as an argument get their type from the parameter, for which one item may be the whole.
      return evaluated(args.length === 1 && !rules.sharesObjects ? unknown() : items);
    case 'host': {
      const { braces, construct: constructor, defaultValue } = type.host;
      if (args.length === 0 && (node.braces || !constructor)) return evaluated(defaultOf(frame, type, 'zeroed'));
      const callable = node.braces ? braces : constructor;
      return (
        (callable && callEngine(frame, callable, args)) ??
        (args.length === 0 && defaultValue ? evaluated(abstractOf(frame, defaultValue)) : undefined)
      );
    }
    case 'class': {
      const isZeroed = args.length === 0 && node.type && !node.braces && !rules.sharesObjects;
      return isZeroed ? evaluated(defaultOf(frame, type, 'zeroed')) : instantiate(frame, type.container, args);
    }
    case 'list':
      return givesSize(rules, node, type, args) ? undefined : evaluated(convert(frame, items, type));
    case 'tuple':
      return type.items.length === args.length ? evaluated(convert(frame, items, type)) : undefined;
    default:
      return undefined;
  }
}

/** Whether a list is made from a size and not from its items, as by `vector<vec3> v{3}`, `v(3)` and `new float[n]`. */
function givesSize(rules: HostRules, node: ConstructNode, type: ListType, args: readonly Operand[]): boolean {
  if (!node.braces && (args.length > 0 ? rules.pointers === 'raw' : type.length === undefined)) return true;
  const isCount =
    args.length === 1 &&
    type.item?.kind === 'host' &&
    !isScalarType(type.item.host) &&
    (node.args[0].kind === 'number' || args[0].form === 'cast');
  return isCount && type.length === undefined && !type.decays;
}

export function evaluateRecord(frame: Frame, node: RecordNode, expected: Type | undefined): Operand {
  const { rules } = frame;
  const { memory, program } = frame.run;
  const type = resolveType(frame, node.type) ?? (rules.isStatic ? expected : undefined);
  const isZeroed = node.hasDefaultBase && type?.kind === 'host';
  const maker =
    node.hasDefaultBase && type?.kind === 'class' ? program.names.memberOf(type.container, 'default') : undefined;
  const own = callUserFunction(frame, { functions: functionsOf(maker), args: NONE });
  const base = own ? syntheticOperand(frame, own) : node.base && !isZeroed ? evaluate(frame, node.base) : undefined;
  const variable = memory.variable(
    isZeroed ? defaultOf(frame, type, 'zeroed') : recordBeforeFields(frame, node, type, base),
  );
  const operands = node.fields.map(({ name, value }) => {
    const field = readMember(frame, evaluated(memory.read(variable), storedAt(variable)), name);
    const bound = rules.isStatic && setterOf(field) ? typeOfValue(field.value) : undefined;
    const source = evaluateAs(frame, value, field.slot?.type ?? bound);
    store(frame, new Operand(frame, { kind: 'null', span: value.span }, field), source);
    return source;
  });
  if (base) operands.unshift(base);
  return new Operand(frame, node, evaluated(memory.read(variable)), 'other', hostOf(type)?.name, operands);
}

function recordBeforeFields(frame: Frame, node: RecordNode, type?: Type, base?: Operand): AbstractValue {
  const { rules } = frame;
  const { memory } = frame.run;
  if (base && rules.isStatic) return convert(frame, base.value, type);
  const copied = base && memory.contentOf(base.value);
  if (copied && (copied.kind !== 'struct' || copied.container)) {
    memory.escape(copied);
    return unknown();
  }
  if (!type) return allocateIfShared(frame, copied ?? struct(new Map()));
  if (rules.uninitialised !== 'unusable') return defaultOf(frame, type, 'zeroed');
  // Without default values, the literal must name every field.
  return type.kind === 'class'
    ? struct(new Map(node.fields.map(({ name }) => [name, NULL])), type.container)
    : unknown(type);
}
