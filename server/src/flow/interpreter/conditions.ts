import { SCALARS } from '../../engines/toolkit/scalars';
import type { BinaryNode, ConditionalNode } from '../../language/syntax';
import { booleanValue, type Value } from '../../language/value';
import type { HostExpression } from '../../source/host/tree';
import { operationFormat } from '../languages/arithmetic';
import {
  type AbstractValue,
  dependingOn,
  hostType,
  hostTypeOf,
  known,
  type Type,
  typeOfHeld,
  UNKNOWN,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import type { Point, Truth } from '../values/paths';
import { convert, passedOn } from './convert';
import { evaluate } from './expressions';
import { type Frame, muted, type Operand } from './frame';
import { usedAsCondition } from './inputs';
import { recordLine } from './recorder';
import { operandOf } from './traces';
import { BOOLEAN } from './types';

export function truthOf(frame: Frame, held: AbstractValue): Truth {
  const { falsy } = frame.rules;
  if (held.kind === 'unknown') return { holds: undefined, inputs: dependingOn([usedAsCondition(frame, held)]).inputs };
  // A pointer, and an object of a language in which no object is false.
  const isObject = held.kind !== 'known' && (falsy !== 'zero-and-empty' || held.kind === 'code');
  if (isObject)
    return {
      holds: frame.rules.isStatic && !(held.kind === 'reference' && held.isPointer) ? undefined : true,
      provenance: held.provenance,
    };
  const content = frame.run.memory.contentOf(held);
  const holds =
    content.kind === 'list'
      ? content.items.length > 0
      : content.kind === 'known'
        ? truthOfValue(frame, content.value)
        : undefined;
  return { holds, provenance: content.provenance, inputs: dependingOn([content]).inputs };
}

function truthOfValue({ rules }: Frame, value: Value): boolean | undefined {
  if (value.kind === 'boolean') return value.value;
  if (value.kind === 'nothing') return false;
  if (rules.falsy === 'nothing-else' || (value.type?.isPose && value.type.isReference)) return true;
  if (value.kind === 'string') return rules.isStatic ? undefined : value.value !== '';
  if (value.kind === 'vector' && rules.valuesAreImmutable) return value.value.some((component) => component !== 0);
  // The hosts disagree on NaN.
  return value.kind === 'number' && !Number.isNaN(value.value) ? value.value !== 0 : undefined;
}

export function heldOfTruth({ holds, provenance, inputs = [] }: Truth): AbstractValue {
  return holds === undefined ? { kind: 'unknown', inputs, type: BOOLEAN } : known(booleanValue(holds), provenance);
}

/** Evaluates and records the condition of a statement. */
export function decide(frame: Frame, condition: HostExpression): Truth {
  const { held, trace } = evaluate(frame, condition);
  recordLine(frame, { kind: 'condition', span: condition.span, trace });
  return truthOf(frame, held);
}

/** Goes each way that is open, and merges the values at which they arrive. */
function choose(
  frame: Frame,
  truth: Truth,
  arms: readonly [() => AbstractValue, () => AbstractValue],
  blocks: readonly (HostExpression | undefined)[] = [],
): AbstractValue {
  const { paths, memory } = frame.run;
  const cell = memory.store.create(UNKNOWN);
  const ends = paths.fork(truth).map((start, position): Point | undefined => {
    const block = blocks.at(position);
    if (paths.resume(start)) memory.store.write(cell, arms[position]());
    else if (block) frame.recorder?.markAs(undefined, block.span.start);
    return paths.leave();
  });
  paths.resume(...ends);
  return cell.current;
}

/** The first block of an arm of Rust's `if` or `match`. A comment in there has no values unless the arm is taken. */
function blockIn(arm: HostExpression): HostExpression | undefined {
  if (arm.kind === 'conditional') return blockIn(arm.whenTrue);
  return arm.kind === 'block-expression' ? arm : undefined;
}

/** `&&`, `||` and `??`, which may skip their right side. */
export function evaluateLogic(frame: Frame, node: BinaryNode<HostExpression>): Operand {
  const left = evaluate(frame, node.left);
  const operands = [left];
  const givesOperand = frame.rules.logicGivesOperand === true || node.operator === '??';
  const right = () => {
    const operand = evaluate(frame, node.right);
    operands.push(operand);
    return givesOperand ? operand.held : heldOfTruth(truthOf(frame, operand.held));
  };
  const short = () => (givesOperand ? left.held : known(booleanValue(node.operator === '||')));
  const truth = node.operator === '??' ? presenceOf(left.held) : truthOf(frame, left.held);
  const held = choose(frame, truth, node.operator === '&&' ? [right, short] : [short, right]);
  return operandOf(frame, node, { held }, { form: 'operator', label: node.operator, operands });
}

function presenceOf(held: AbstractValue): Truth {
  if (held.kind === 'unknown') return { holds: undefined, inputs: held.inputs };
  return { holds: held.kind !== 'known' || held.value.kind !== 'nothing', provenance: held.provenance };
}

export function evaluateConditional(frame: Frame, node: ConditionalNode<HostExpression>): Operand {
  const condition = evaluate(frame, node.condition);
  const reached = new Map<HostExpression, Operand>();
  const arm = (part: HostExpression) => () => {
    const operand = evaluate(frame, part);
    reached.set(part, operand);
    return passedOn(frame, operand);
  };
  const blocks = [node.whenTrue, node.whenFalse].map(blockIn);
  let held = choose(frame, truthOf(frame, condition.held), [arm(node.whenTrue), arm(node.whenFalse)], blocks);
  if (blocks.some(Boolean)) frame.recorder?.mark(frame, node.span.end);
  if (frame.rules.isStatic && !frame.rules.infersLiterals && hostTypeOf(held)) {
    const [first, second] = [node.whenTrue, node.whenFalse].map((part) => {
      const operand = reached.get(part);
      return operand ? typeOfHeld(operand.held) : typeOfSkipped(frame, part);
    });
    held = inCommonType(frame, held, first, second);
  }
  const candidates = [...reached.values()].flatMap((operand) => [
    ...(operand.place ? [operand.place] : []),
    ...(operand.candidates ?? []),
  ]);
  const reading = { held, candidates: frame.rules.sharesObjects || candidates.length === 0 ? undefined : candidates };
  return operandOf(frame, node, reading, { form: 'other', operands: [condition, ...reached.values()] });
}

/** Evaluates an arm that is never taken, for its type alone, and undoes what that did. */
function typeOfSkipped(frame: Frame, node: HostExpression): Type | undefined {
  const { paths } = frame.run;
  const start = paths.here();
  if (!start) return undefined;
  paths.course = { ...start, excludedBy: { assumptions: [] } };
  const { held } = evaluate({ ...muted(frame), targets: [], returns: [] }, node);
  paths.resume(start);
  return typeOfHeld(held);
}

/** `flag ? 1 : 2.5f` is a float either way. */
function inCommonType(
  frame: Frame,
  held: AbstractValue,
  first: Type | undefined,
  second: Type | undefined,
): AbstractValue {
  if (sameType(first, second)) return held;
  const [one, other] = [first, second].map((type) => (type?.kind === 'host' ? type.host : undefined));
  if (one?.kind === 'number' && other?.kind === 'number') {
    return convert(
      frame,
      held,
      hostType(SCALARS[operationFormat('+', one.format, other.format, frame.rules) ?? 'f64'].type),
    );
  }
  // A float or an engine's value keeps its worth in whatever type the other arm has, and an integer may not.
  const host = hostTypeOf(held);
  const isSafe = (!one || !other) && host !== undefined && (host.kind !== 'number' || host.format.startsWith('f'));
  return isSafe ? held : dependingOn([held]);
}
