import { SCALARS } from '../../engines/toolkit/scalars';
import type { HostType } from '../../language/host-type';
import type { BinaryNode } from '../../language/syntax';
import type {
  AssignNode,
  ConstructNode,
  HostCallNode,
  HostExpression,
  RecordNode,
  TypeNode,
} from '../../source/host/tree';
import type { HostNode } from '../../source/host/walk';
import { argumentOf, expectationIn, expectationOfArgument } from './arguments';
import { isFloat, type Expectation } from './destination';
import { lookUp } from './file-spelling';
import { expectationOfTarget, roleOfName, typesOfSlot } from './members';
import { lastNameOf, type SyntaxPath } from './syntax-path';
import { writtenTypeAt } from './written-types';

/** What the nodes above it ask of the expression at one depth of a path. */
export function expectationAt(path: SyntaxPath, depth = path.nodes.length - 1): Expectation {
  const expectation = expectationOfParent(path, depth);
  const written = expectation.types ? undefined : writtenTypeAt(path, depth);
  return { ...expectation, ...(written && declared(path, written, path.nodes[depth] as HostExpression)) };
}

function expectationOfParent(path: SyntaxPath, depth: number): Expectation {
  const node = path.nodes[depth] as HostExpression;
  const parent: HostNode | undefined = depth > 0 ? path.nodes[depth - 1] : undefined;
  const outer = () => expectationAt(path, depth - 1);
  switch (parent?.kind) {
    case 'group':
    case 'unary':
    case 'address':
    case 'block-expression':
      return outer();
    case 'conditional': {
      if (node === parent.condition) return {};
      const expectation = outer();
      const otherArm = path.traceOf(node === parent.whenTrue ? parent.whenFalse : parent.whenTrue);
      return { ...expectation, types: expectation.types ?? only(otherArm?.type) };
    }
    case 'cast':
      return { angle: outer().angle, types: only(path.typeOf(parent.type)) };
    case 'tuple':
    case 'list': {
      // Python's engines take a sequence for a vector or for angles.
      const { angle, types } = outer();
      return { angle, types: types?.map(({ format }) => SCALARS[format].type) };
    }
    case 'index':
      return node === parent.target ? {} : { types: [SCALARS.i32.type] };
    case 'variable': {
      const role = parent.pattern.kind === 'name' ? roleOfName(parent.pattern.name) : undefined;
      // `auto` and `:=` give the variable the type that its initialiser has now.
      return { role, types: parent.type?.path === '' ? only(path.traceOf(node)?.type) : undefined };
    }
    case 'member': {
      // Rust's `angle.sin()` takes its angle as the receiver.
      const unit = path.vocabulary.numberMethod(parent.name)?.overloads.at(0)?.parameters.at(0)?.unit;
      return { angle: unit && { unit, taker: parent.name } };
    }
    case 'assign':
      return node === parent.value ? assigned(path, parent) : {};
    case 'record':
      return fieldOf(path, parent, node);
    case 'call': {
      if (node === parent.callee) return {};
      const own = expectationOfArgument(path, parent, node, () => outer().types);
      return inheritingUnit(own, path, parent, node, outer);
    }
    case 'construct':
      return inheritingUnit(constructorArgument(path, parent, node, outer), path, parent, node, outer);
    case 'binary':
      return operand(path, parent, node, outer);
    default:
      return {};
  }
}

const only = (type: HostType | undefined) => type && [type];

function declared(path: SyntaxPath, type: TypeNode, value: HostExpression): Expectation {
  if (type.path === '') return {};
  if (type.lengths) return { foreignType: `an array of ${type.path}` };
  // Only the interpreter sees through an alias, and it converts the value to what that names.
  const converted = path.castOf(value);
  const known = path.typeOf(type) ?? converted?.type;
  if (known) return { types: [known] };
  return converted && !/^(?:object|\?)$/i.test(type.path) ? { foreignType: type.path } : {};
}

function assigned(path: SyntaxPath, { target, operator }: AssignNode): Expectation {
  const expectation = expectationOfTarget(path, target);
  if (operator === undefined || operator === '+' || operator === '-') return expectation;
  // A factor has no unit, and a vector's is a number.
  return { types: expectation.types?.map((type) => (type.kind === 'vector' ? SCALARS[type.format].type : type)) };
}

function fieldOf(path: SyntaxPath, record: RecordNode, value: HostExpression): Expectation {
  const name = record.fields.find((field) => field.value === value)?.name ?? '';
  const owner = path.typeOf(record.type);
  const slot = owner && lookUp(path.spelling?.members, name);
  const type = path.castOf(value)?.type;
  return { types: only(type) ?? typesOfSlot(path, slot), role: slot?.role ?? roleOfName(name) };
}

function constructorArgument(
  path: SyntaxPath,
  construct: ConstructNode,
  argument: HostExpression,
  outer: () => Expectation,
): Expectation {
  const trace = path.traceOf(construct);
  const type = path.typeOf(construct.type) ?? trace?.type ?? outer().types?.at(0);
  const callable = construct.braces ? (type?.braces ?? type?.construct) : type?.construct;
  if (!callable) return { types: only(path.castOf(argument)?.type) };
  const args = construct.args.map((each) => argumentOf(path.traceOf(each)));
  return expectationIn(path, {
    callable,
    args,
    position: construct.args.indexOf(argument),
    trace,
    results: () => undefined,
  });
}

/** The functions whose result has the unit of their arguments. */
const KEEPS_UNIT = /^(?:f?(?:abs|min|max)|clamp|wrap|snapped|move_?towards?|randf?_?range|randfloat|range|uniform)f?$/i;
/** The functions whose result has the unit of all arguments but the last, which is a weight. */
const BLENDS = /^(?:lerp|mix)f?$/i;

/** The components of a vector's constructor, and the bounds of a clamp, are read in the unit of the whole call. */
function inheritingUnit(
  own: Expectation,
  path: SyntaxPath,
  call: HostCallNode | ConstructNode,
  argument: HostExpression,
  outer: () => Expectation,
): Expectation {
  const trace = path.traceOf(call);
  const isBuilt = trace?.call?.overload.meaning === 'components' || trace?.call?.callable === trace?.type?.construct;
  const name = call.kind === 'call' ? lastNameOf(call.callee) : '';
  const isEnd = call.kind === 'call' && BLENDS.test(name) && call.args.at(-1)?.value !== argument;
  const inherits = (isBuilt && trace?.type?.kind === 'vector') || KEEPS_UNIT.test(name) || isEnd;
  return inherits && !own.angle ? { ...own, angle: outer().angle } : own;
}

function operand(
  path: SyntaxPath,
  binary: BinaryNode<HostExpression>,
  node: HostExpression,
  outer: () => Expectation,
): Expectation {
  const { operator, left, right } = binary;
  const otherNode = node === left ? right : left;
  const other = path.traceOf(otherNode);
  const callable = other?.type?.kind === 'number' ? undefined : other?.type?.operator(operator);
  if (callable) {
    const args = [left, right].map((each) => argumentOf(path.traceOf(each)));
    const [position, trace] = [node === left ? 0 : 1, path.traceOf(binary)];
    return expectationIn(path, { callable, args, position, trace, results: () => outer().types });
  }

  const isArithmetic = ['+', '-', '*', '/'].includes(operator);
  const whole = isArithmetic ? outer() : {};
  const factor = other?.fact.status === 'known' && other.fact.value.kind === 'number' ? other.fact.value : undefined;
  const unit = factor?.convertsTo && (factor.convertsTo === 'radians' ? 'degrees' : 'radians');
  const beside = operator === '*' || operator === '/' ? undefined : expectationOfTarget(path, otherNode).angle;
  const isFloatBeside = other?.type?.kind === 'number' && isFloat(other.type.format);
  // With a fraction, a quotient of two whole numbers would no longer be cut off.
  const numbers = isFloatBeside || !isArithmetic || operator === '/' ? only(other?.type) : whole.types;
  const isScaled = operator === '*' || (operator === '/' && node === left);
  const vectors = isScaled ? (whole.types ?? []).filter(({ kind }) => kind === 'vector') : [];
  return {
    types: numbers && [...new Set([...vectors, ...numbers])],
    angle: unit ? { unit, taker: other?.label ?? operator } : (beside ?? whole.angle),
  };
}
