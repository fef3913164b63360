import { isInteger } from '../../engines/toolkit/formats';
import { bool } from '../../engines/toolkit/scalars';
import { NONE } from '../../language/fact';
import type { BinaryNode, ConditionalNode } from '../../language/syntax';
import { booleanValue, type Value } from '../../language/value';
import type { HostExpression } from '../../source/host/tree';
import { operationFormat } from '../languages/arithmetic';
import type { HostRules } from '../languages/rules';
import { type AbstractValue, known, unknown, UNKNOWN } from '../values/abstract-value';
import { unknownFrom } from '../values/derive';
import { addressesOf, evaluated } from '../values/evaluated';
import { type Truth, truth } from '../values/paths';
import { hostTypeOf, isNull, isPointer, typeOfValue } from '../values/queries';
import { oneOf, TEMPORARY } from '../values/storage';
import { BOOLEAN, hostOf, numberType, sameType, type Type } from '../values/types';
import { convert, decay } from './convert';
import { evaluate } from './expressions';
import { type Frame, frameWith } from './frame';
import { usedAs } from './inputs';
import { Operand } from './operand';

export function truthOf(frame: Frame, value: AbstractValue): Truth {
  const { rules } = frame;
  if (value.kind === 'known') return truth(truthOfConcrete(rules, value.concrete), value.provenance);
  if (value.kind === 'unknown') return truth(undefined, undefined, usedAs(frame, value, bool.type).inputs);
  // An object is true, unless a statically typed class converts it in its own way.
  if (!rules.emptyIsFalse || value.kind === 'code')
    return truth(rules.isStatic && !isPointer(value) ? undefined : true, value.provenance);
  const content = frame.run.memory.contentOf(value);
  if (content.kind === 'known') return truthOf(frame, content);
  const holds = content.kind === 'list' ? content.items.length > 0 : undefined;
  return truth(holds, content.provenance, unknownFrom([content]).inputs);
}

function truthOfConcrete(rules: HostRules, value: Value): boolean | undefined {
  if (value.kind === 'boolean') return value.value;
  if (value.kind === 'nothing') return false;
  if (!rules.zeroIsFalse || (value.type?.isPose && value.type.isReference)) return true;
  if (value.kind === 'string') return rules.isStatic ? undefined : value.value !== '';
  if (value.kind === 'vector' && rules.zeroVectorIsFalse) {
    // A colour's default, which counts as its zero, is opaque black.
    const zero = value.type?.defaultValue;
    return value.value.some((component, at) => component !== (zero?.kind === 'vector' ? zero.value[at] : 0));
  }
  // The hosts disagree on NaN.
  return value.kind === 'number' && !Number.isNaN(value.value) ? value.value !== 0 : undefined;
}

export function valueOfTruth({ holds, provenance, inputs }: Truth): AbstractValue {
  return holds === undefined ? unknown(BOOLEAN, undefined, inputs) : known(booleanValue(holds), provenance);
}

/** Evaluates and records the condition of a statement. */
export function decide(frame: Frame, condition: HostExpression): Truth {
  const operand = evaluate(frame, condition);
  frame.recorder?.add(frame, 'condition', condition.span, operand);
  return truthOf(frame, operand.value);
}

/** Evaluates each branch that can be reached, and joins their values. `onSkipped` hears of the other. */
function choose(
  frame: Frame,
  condition: Truth,
  branch: (isTrue: boolean) => AbstractValue,
  onSkipped?: (isTrue: boolean) => void,
): AbstractValue {
  const { paths, memory } = frame.run;
  const cell = memory.store.create(UNKNOWN);
  const ends = paths.fork(condition).map((start, position) => {
    if (paths.resume(start)) memory.store.write(cell, branch(position === 0));
    else onSkipped?.(position === 0);
    return paths.leave();
  });
  paths.join(ends);
  return cell.current;
}

/** `&&`, `||` and `??`, which may skip their right side. */
export function evaluateLogic(frame: Frame, node: BinaryNode<HostExpression>): Operand {
  const { operator } = node;
  const left = evaluate(frame, node.left);
  const operands = [left];
  const givesOperand = frame.rules.logicGivesOperand || operator === '??';
  const value = choose(frame, operator === '??' ? isPresent(left.value) : truthOf(frame, left.value), (isTrue) => {
    if (isTrue !== (operator === '&&')) return givesOperand ? left.value : known(booleanValue(isTrue));
    const right = evaluate(frame, node.right);
    operands.push(right);
    return givesOperand ? right.value : valueOfTruth(truthOf(frame, right.value));
  });
  return new Operand(frame, node, evaluated(value), 'operator', operator, operands);
}

function isPresent(value: AbstractValue): Truth {
  return value.kind === 'unknown' ? truth(undefined, undefined, value.inputs) : truth(!isNull(value), value.provenance);
}

/** The first block of a branch of Rust's `if` or `match`. A comment in there has no values unless the branch is taken. */
function blockIn(branch: HostExpression): HostExpression | undefined {
  if (branch.kind === 'conditional') return blockIn(branch.whenTrue);
  return branch.kind === 'block-expression' ? branch : undefined;
}

export function evaluateConditional(frame: Frame, node: ConditionalNode<HostExpression>): Operand {
  const { rules, recorder } = frame;
  const condition = evaluate(frame, node.condition);
  const reached = new Map<boolean, Operand>();
  const branchOf = (isTrue: boolean) => (isTrue ? node.whenTrue : node.whenFalse);
  const evaluateBranch = (isTrue: boolean) => {
    const operand = evaluate(frame, branchOf(isTrue));
    reached.set(isTrue, operand);
    return decay(frame, operand);
  };
  let value = choose(frame, truthOf(frame, condition.value), evaluateBranch, (isTrue) => {
    const block = blockIn(branchOf(isTrue));
    if (block) recorder?.markAs(undefined, block.span.start);
  });
  if (blockIn(node.whenTrue) ?? blockIn(node.whenFalse)) recorder?.mark(frame, node.span.end);
  if (rules.isStatic && !rules.infersLiterals && hostTypeOf(value)) {
    const [first, second] = [true, false].map((isTrue) => {
      const operand = reached.get(isTrue);
      return operand ? typeOfValue(operand.value) : typeOfSkipped(frame, branchOf(isTrue));
    });
    value = inCommonType(frame, value, first, second);
  }
  const branches = [...reached.values()];
  const storage = rules.sharesObjects ? TEMPORARY : oneOf(branches.flatMap(addressesOf), false);
  return new Operand(frame, node, evaluated(value, storage), 'other', undefined, [condition, ...branches]);
}

/** Evaluates a branch that is never taken, for its type alone, and undoes its effects. */
function typeOfSkipped(frame: Frame, node: HostExpression): Type | undefined {
  const { paths } = frame.run;
  const start = paths.save();
  if (!start) return undefined;
  paths.current = { fork: start.fork, excludedBy: { assumptions: NONE } };
  const { value } = evaluate(frameWith(frame, { recorder: undefined, targets: NONE, returns: [] }), node);
  paths.resume(start);
  return typeOfValue(value);
}

/** `flag ? 1 : 2.5f` is a float either way. */
function inCommonType(frame: Frame, value: AbstractValue, first?: Type, second?: Type): AbstractValue {
  if (sameType(first, second)) return value;
  const [one, other, host] = [hostOf(first), hostOf(second), hostTypeOf(value)];
  if (one?.kind === 'number' && other?.kind === 'number') {
    return convert(frame, value, numberType(operationFormat('+', one.format, other.format, frame.rules) ?? 'f64'));
  }
  // Whatever unknown type the other branch has, converting to it changes an integer at most.
  const isSafe = (!one || !other) && host !== undefined && (host.kind !== 'number' || !isInteger(host.format));
  return isSafe ? value : unknownFrom([value]);
}
