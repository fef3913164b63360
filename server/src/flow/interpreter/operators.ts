import type { HostType, NumberFormat } from '../../language/host-type';
import type { BinaryNode, UnaryNode } from '../../language/syntax';
import { booleanValue } from '../../language/value';
import { functionsOf } from '../../source/host/symbols/entries';
import type { HostExpression } from '../../source/host/tree';
import { applyToScalars, isComparison, operationFormat } from '../languages/arithmetic';
import type { HostRules } from '../languages/rules';
import { type AbstractValue, known, unknown } from '../values/abstract-value';
import { unknownFrom } from '../values/derive';
import { evaluated, type Evaluated } from '../values/evaluated';
import { truth } from '../values/paths';
import { joinProvenance, provenanceOf } from '../values/provenance';
import { classOf, hostTypeOf, isNull, isPointer, stringOf } from '../values/queries';
import { BOOLEAN, isScalarType, numberType } from '../values/types';
import { evaluateLogic, truthOf, valueOfTruth } from './conditions';
import { decay } from './convert';
import { callEngine } from './engine-calls';
import { evaluate, inAnyOrder } from './expressions';
import { type Frame, lookUp } from './frame';
import { usedAsOperand } from './inputs';
import { callLibrary } from './library-runtime';
import { Operand } from './operand';
import { callUserFunction } from './user-calls';

export function evaluateUnary(frame: Frame, node: UnaryNode<HostExpression>): Operand {
  const operands = [evaluate(frame, node.operand)];
  const result = operate(frame, node.operator, operands);
  const isSignedNumber = node.operand.kind === 'number' && (node.operator === '-' || node.operator === '+');
  return isSignedNumber
    ? new Operand(frame, node, result, 'literal')
    : new Operand(frame, node, result, 'operator', node.operator, operands);
}

export function evaluateBinary(frame: Frame, node: BinaryNode<HostExpression>): Operand {
  const { operator } = node;
  if (isShortCircuit(operator)) return evaluateLogic(frame, node);
  const start = frame.run.memory.store.now;
  const written = [evaluate(frame, node.left), evaluate(frame, node.right)];
  const operands = operator === ',' ? written : inAnyOrder(frame, written, start);
  const result =
    operator === ',' ? evaluated(written[1].value, written[1].storage) : operate(frame, operator, operands);
  return new Operand(frame, node, result, 'operator', operator, operands);
}

export const isShortCircuit = (symbol: string): boolean => symbol === '&&' || symbol === '||' || symbol === '??';
const isEquality = (symbol: string) => symbol === '==' || symbol === '!=' || symbol === '===' || symbol === '!==';

/** Applies the host's own arithmetic, the user's operator, the engine's or the library's, in that order. */
export function operate(frame: Frame, symbol: string, operands: readonly Operand[]): Evaluated {
  const { rules } = frame;
  const { memory } = frame.run;
  const left = operands[0].value;
  const right = operands.length > 1 ? operands[1].value : undefined;
  if (right && isScalarType(hostTypeOf(left)) && isScalarType(hostTypeOf(right)))
    return evaluated(operateOnScalars(rules, symbol, left, right));
  const values = operands.map((operand) => decay(frame, operand));
  if (isEquality(symbol) && values.some(isNull)) return evaluated(compareWithNull(symbol, values));
  if (rules.pointers === 'raw' && symbol !== '!' && values.some(mayPoint)) {
    for (const value of values) memory.escape(value);
    return evaluated(unknown(isComparison(symbol) ? BOOLEAN : { kind: 'pointer' }));
  }
  const contents = values.map((value) => memory.contentOf(value));
  const hosts = contents.map(hostTypeOf);
  if (symbol === '!' && !(hosts[0]?.kind === 'number' && rules.notIsBitwise) && !hosts[0]?.operator('!')) {
    const { holds, provenance, inputs } = truthOf(frame, values[0]);
    return evaluated(valueOfTruth(truth(holds === undefined ? holds : !holds, provenance, inputs)));
  }
  if (hosts.every(isScalarType))
    return evaluated(operateOnScalars(rules, symbol === '!' ? '~' : symbol, contents[0], contents.at(1)));
  const result =
    callUserOperator(frame, symbol, operands) ??
    callEngineOperator(frame, hosts[0], symbol, operands) ??
    (hosts.at(1) === hosts[0] ? undefined : callEngineOperator(frame, hosts.at(1), symbol, operands)) ??
    callLibrary(frame, rules.library.operators.get(symbol), operands);
  if (result) return result;
  const [first, second] = [stringOf(contents[0]), stringOf(contents.at(1))];
  // C compares the addresses of two strings.
  if (first !== undefined && second !== undefined && isEquality(symbol) && rules.pointers !== 'raw') {
    return evaluated(known(booleanValue((first === second) === symbol.startsWith('=')), provenanceOf(contents)));
  }
  // The result may share objects with the operands, as a joined list does.
  for (const content of contents) memory.escape(content);
  const causes = contents.map((content) => usedAsOperand(frame, content));
  return evaluated(unknownFrom(causes, isComparison(symbol) ? BOOLEAN : undefined));
}

const mayPoint = (value: AbstractValue) =>
  isPointer(value) || (value.kind === 'unknown' && value.type?.kind === 'pointer');

function callEngineOperator(frame: Frame, host: HostType | undefined, symbol: string, operands: readonly Operand[]) {
  const operator = host?.operator(symbol);
  return operator && callEngine(frame, operator, operands);
}

function compareWithNull(symbol: string, values: readonly AbstractValue[]): AbstractValue {
  if (values.some(({ kind }) => kind === 'unknown')) return unknownFrom(values, BOOLEAN);
  // JavaScript's `null` and `undefined` are one value here, and `===` tells them apart.
  if (values.every(isNull) && symbol.length === 3) return unknown(BOOLEAN);
  return known(booleanValue(values.every(isNull) === symbol.startsWith('=')), provenanceOf(values));
}

function operateOnScalars(rules: HostRules, symbol: string, left: AbstractValue, right?: AbstractValue): AbstractValue {
  const areKnown = left.kind === 'known' && right?.kind !== 'unknown';
  const result = areKnown
    ? applyToScalars(symbol, left.concrete, right?.kind === 'known' ? right.concrete : undefined, rules)
    : undefined;
  if (result) return known(result, joinProvenance(left.provenance, right?.provenance));
  const format = operationFormat(symbol, formatOf(left), formatOf(right ?? left), rules);
  const type = isComparison(symbol) ? BOOLEAN : format && numberType(format);
  const reason = areKnown ? `This ${symbol} has no result that is sure and exact.` : undefined;
  return unknownFrom(right ? [left, right] : [left], type, reason);
}

function formatOf(value: AbstractValue): NumberFormat | undefined {
  return value.kind === 'known' && value.concrete.kind === 'number' ? value.concrete.format : hostTypeOf(value)?.format;
}

/** An operator of the user's own type: a member of either operand's class, or a function in view. */
export function callUserOperator(frame: Frame, symbol: string, operands: readonly Operand[]): Evaluated | undefined {
  const classes = operands.map(({ value }) => classOf(frame.run.memory.contentOf(value)));
  const name = classes.some(Boolean) ? frame.rules.operatorName(symbol, operands.length) : undefined;
  if (name === undefined) return undefined;
  const { names } = frame.run.program;
  const member = classes[0] && names.memberOf(classes[0], name);
  const methods = functionsOf(member).filter(({ declaration }) => !declaration.modifiers.includes('static'));
  const asMethod = callUserFunction(frame, { functions: methods, self: operands[0], args: operands.slice(1) });
  if (asMethod) return asMethod;
  const near = classes.flatMap((home) =>
    home ? [names.memberOf(home, name), home.parent && names.lookUp(name, home.parent)] : [],
  );
  const found = new Map([...near, lookUp(frame, name)].flatMap(functionsOf).map((entry) => [entry.declaration, entry]));
  return callUserFunction(frame, {
    functions: [...found.values()].filter((entry) => !methods.includes(entry)),
    args: operands,
  });
}
