import { SCALARS } from '../../engines/toolkit/scalars';
import type { BinaryNode, UnaryNode } from '../../language/syntax';
import { booleanValue, type Value } from '../../language/value';
import type { HostExpression } from '../../source/host/tree';
import { applyToNumber, applyToNumbers, isComparison, operationFormat } from '../languages/arithmetic';
import {
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostType,
  hostTypeOf,
  isScalarType,
  known,
  provenanceOf,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { evaluateLogic, heldOfTruth, truthOf } from './conditions';
import { passedOn } from './convert';
import { callEngine } from './engine-calls';
import { evaluate, evaluateTogether } from './expressions';
import { type Evaluated, type Frame, lookUp, type Operand } from './frame';
import { usedAsOperand } from './inputs';
import { callUnseen } from './opaque-code';
import { operateOnLists } from './sequences';
import { operandOf } from './traces';
import { BOOLEAN } from './types';
import { callUsersFunction } from './user-calls';

export function evaluateUnary(frame: Frame, node: UnaryNode<HostExpression>): Operand {
  const operand = evaluate(frame, node.operand);
  const reading = operate(frame, node.operator, [operand]);
  const isSignedNumber = node.operand.kind === 'number' && '+-'.includes(node.operator);
  return operandOf(
    frame,
    node,
    reading,
    isSignedNumber ? { form: 'literal' } : { form: 'operator', label: node.operator, operands: [operand] },
  );
}

export function evaluateBinary(frame: Frame, node: BinaryNode<HostExpression>): Operand {
  const { operator: label } = node;
  if (label === '&&' || label === '||' || label === '??') return evaluateLogic(frame, node);
  const parts = [node.left, node.right];
  const operands = label === ',' ? parts.map((part) => evaluate(frame, part)) : evaluateTogether(frame, parts);
  const reading =
    label === ',' ? { held: operands[1].held, place: operands[1].place } : operate(frame, label, operands);
  return operandOf(frame, node, reading, { form: 'operator', label, operands });
}

/** By the host's own arithmetic, the user's operator or the engine's. */
export function operate(frame: Frame, symbol: string, operands: readonly Operand[]): Evaluated {
  const { memory } = frame.run;
  const helds = operands.map((operand) => passedOn(frame, operand));
  const nullTest = testForNull(symbol, helds);
  if (nullTest) return { held: nullTest };
  const isPointer = (held: AbstractValue) =>
    held.kind === 'reference' ? held.isPointer : typeOfHeld(held)?.kind === 'pointer';
  if (frame.rules.hasPointers && symbol !== '!' && helds.some(isPointer)) {
    for (const held of helds) memory.lose(held);
    return { held: unknownOf(isComparison(symbol) ? BOOLEAN : { kind: 'pointer' }) };
  }
  const contents = helds.map((held) => memory.contentOf(held));
  const hosts = contents.map(hostTypeOf);
  if (symbol === '!' && (hosts[0]?.kind !== 'number' || frame.rules.family !== 'rust') && !hosts[0]?.operator('!')) {
    const { holds, ...basis } = truthOf(frame, helds[0]);
    return { held: heldOfTruth({ ...basis, holds: holds === undefined ? holds : !holds }) };
  }
  if (hosts.every(isScalarType)) return { held: operateOnScalars(frame, symbol === '!' ? '~' : symbol, contents) };
  const own = usersOperator(frame, symbol, operands, contents) ?? operateOnLists(frame, symbol, operands);
  if (own) return own;
  for (const host of new Set(hosts)) {
    const operator = host?.operator(symbol);
    const reading = operator && callEngine(frame, operator, operands);
    if (reading) return reading;
  }
  const strings = contents.flatMap((held) =>
    held.kind === 'known' && held.value.kind === 'string' ? [held.value.value] : [],
  );
  if (strings.length === 2 && /^[=!]==?$/.test(symbol) && !frame.rules.hasPointers) {
    return {
      held: known(booleanValue((strings[0] === strings[1]) === symbol.startsWith('=')), provenanceOf(contents)),
    };
  }
  return operateUnseen(frame, symbol, operands, contents);
}

function operateUnseen(
  frame: Frame,
  symbol: string,
  operands: readonly Operand[],
  contents: readonly AbstractValue[],
): Evaluated {
  const [left] = contents;
  // A stream reads into its right side, and Unreal's archives do so with `<<` as well.
  const isStream =
    frame.rules.family === 'cpp' && (symbol === '<<' || symbol === '>>') && !isScalarType(hostTypeOf(left));
  const isOutput = left.kind === 'unknown' && /^(std\.)?(cout|cerr|clog)$/.test(left.path ?? '');
  if (isStream && isOutput) return { held: left };
  if (isStream) callUnseen(frame, { args: operands });
  // Joining lists shares their items.
  for (const held of contents) frame.run.memory.lose(held);
  return {
    held: dependingOn(
      contents.map((held) => usedAsOperand(frame, held)),
      isComparison(symbol) ? BOOLEAN : undefined,
    ),
  };
}

function testForNull(symbol: string, helds: readonly AbstractValue[]): AbstractValue | undefined {
  const isNull = (held: AbstractValue) => held.kind === 'known' && held.value.kind === 'nothing';
  if (!/^[=!]==?$/.test(symbol) || !helds.some(isNull)) return undefined;
  if (helds.some(({ kind }) => kind === 'unknown')) return dependingOn(helds, BOOLEAN);
  // JavaScript's `null` and `undefined` are one value here, and `===` tells them apart.
  if (helds.every(isNull) && symbol.length === 3) return unknownOf(BOOLEAN);
  return known(booleanValue(helds.every(isNull) === symbol.startsWith('=')), provenanceOf(helds));
}

function operateOnScalars(frame: Frame, symbol: string, contents: readonly AbstractValue[]): AbstractValue {
  const { rules } = frame;
  const values = contents.filter((held) => held.kind === 'known').map(({ value }) => value);
  const result = values.length === contents.length ? computeScalars(frame, symbol, values) : undefined;
  if (result) return known(result, provenanceOf(contents));
  const [left, right = left] = contents.map((held) =>
    held.kind === 'known' && held.value.kind === 'number' ? held.value.format : hostTypeOf(held)?.format,
  );
  const format = operationFormat(symbol, left, right, rules);
  const type = isComparison(symbol) ? BOOLEAN : hostType(format && SCALARS[format].type);
  return dependingOn(
    contents,
    type,
    values.length === contents.length ? `This ${symbol} has no result that is sure and exact.` : undefined,
  );
}

function computeScalars({ rules }: Frame, symbol: string, values: readonly Value[]): Value | undefined {
  const truths = values.flatMap((value) => (value.kind === 'boolean' ? [value.value] : []));
  if (truths.length === 1 && values.length === 2 && isComparison(symbol) && !rules.isStatic) return undefined;
  const [left, right] = values.map((value) =>
    value.kind === 'number' ? value : hostNumber(Number(value.kind === 'boolean' && value.value), rules.whole),
  );
  const result = values.length === 1 ? applyToNumber(symbol, left, rules) : applyToNumbers(symbol, left, right, rules);
  const staysBoolean = truths.length === 2 && '&|^'.includes(symbol) && !rules.bitsOfFloats && !rules.hasPointers;
  return staysBoolean && result?.kind === 'number' ? booleanValue(result.value !== 0) : result;
}

const SPECIAL_METHODS = new Map([
  ['+', '__add__'],
  ['-', '__sub__'],
  ['*', '__mul__'],
  ['/', '__truediv__'],
]);

/** An operator of the user's own type: a member of either operand's class, or a function in view. */
export function usersOperator(
  frame: Frame,
  symbol: string,
  operands: readonly Operand[],
  contents: readonly AbstractValue[],
): Evaluated | undefined {
  const classes = contents.map(typeOfHeld).map((type) => (type?.kind === 'class' ? type.container : undefined));
  if (!classes.some(Boolean) || frame.rules.family === 'javascript') return undefined;
  const { names } = frame.run.program;
  const name =
    frame.rules.family === 'python' && operands.length === 2
      ? (SPECIAL_METHODS.get(symbol) ?? '')
      : `operator${symbol}`;
  const homes = classes.filter((container) => container !== undefined);
  const member = classes[0] && names.memberOf(classes[0], name);
  const methods =
    member?.kind === 'functions'
      ? member.functions.filter(({ declaration }) => !declaration.modifiers.includes('static'))
      : [];
  const asMethod = callUsersFunction(frame, { functions: methods, self: operands[0], args: operands.slice(1) });
  if (asMethod) return asMethod;
  const entities = new Set([
    ...homes.flatMap((home) => [names.memberOf(home, name), home.parent && names.lookUp(name, home.parent)]),
    lookUp(frame, name),
  ]);
  const found = [...entities].flatMap((entity) => (entity?.kind === 'functions' ? entity.functions : []));
  const functions = [...new Map(found.map((entry) => [entry.declaration, entry])).values()].filter(
    (entry) => !methods.includes(entry),
  );
  return callUsersFunction(frame, { functions, args: operands });
}
