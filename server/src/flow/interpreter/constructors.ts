import { NOTHING } from '../../language/value';
import { type Container, type FunctionEntry, lastNameOf, originalOf } from '../../source/host/symbols/outline';
import type { AssignNode, FunctionDeclaration, HostExpression } from '../../source/host/tree';
import { known } from '../values/abstract-value';
import { evaluate } from './expressions';
import type { Evaluated, Frame, Operand } from './frame';
import { callUnseen } from './opaque-code';
import { callUsersFunction } from './user-calls';

// How one constructor leads to another: that of its base, or another of its own class.

/** Whether the assignment is a call of a constructor, and of which class; a base that cannot be read has no container. */
function chainedBy({ run, container, declaration }: Frame, node: HostExpression): { to?: Container } | undefined {
  if (declaration?.role !== 'constructor' || node.kind !== 'assign' || node.value.kind !== 'construct')
    return undefined;
  if (node.target.kind !== 'member' || node.target.target.span.end > node.target.target.span.start) return undefined;
  const { name } = node.target;
  const { classes, foreign } = run.program.names.ancestryOf(container);
  if (name === 'super' || name === 'Super') return { to: classes.at(0) };
  const to = [originalOf(container), ...classes].find((each) => each.name === name);
  return to || foreign.some((path) => lastNameOf(path) === name) ? { to } : undefined;
}

/** Nothing where the assignment is an ordinary one. */
export function chainConstructor(frame: Frame, node: AssignNode): Evaluated | undefined {
  const chained = chainedBy(frame, node);
  if (!chained || node.value.kind !== 'construct') return undefined;
  runConstructor(
    frame,
    chained.to,
    node.value.args.map((argument) => evaluate(frame, argument)),
  );
  return { held: known(NOTHING) };
}

/** In C++ and C#, a constructor that names no other starts with that of its base. */
export function constructBase(callee: Frame, { body }: FunctionDeclaration): void {
  const base = callee.rules.isStatic ? callee.run.program.names.ancestryOf(callee.container).classes.at(0) : undefined;
  const isChained = () =>
    body?.statements.some((each) => each.kind === 'expression' && chainedBy(callee, each.expression));
  if (base && !isChained()) runConstructor(callee, base, []);
}

/** Those of the nearest class that has any, for a class without its own runs or inherits those of its base. */
export function nearestConstructors({ run: { program } }: Frame, container: Container): readonly FunctionEntry[] {
  const classes = [container, ...program.names.ancestryOf(container).classes];
  return classes.map((each) => program.names.constructorsOf(each)).find(({ length }) => length > 0) ?? [];
}

/** C++'s `T() = default`. */
export function isDefaulted({ declaration: { span, bodySpan }, container }: FunctionEntry): boolean {
  return !bodySpan && /=\s*default\s*;?$/.test(container.outline.file.text.slice(span.start, span.end));
}

function runConstructor(frame: Frame, container: Container | undefined, args: readonly Operand[]): void {
  const { self, run } = frame;
  // On its own, a constructor has no object that the initialisers of its bases have been through.
  const functions = container && self?.held !== run.self ? nearestConstructors(frame, container) : undefined;
  const doesNothing = args.length === 0 && functions && (functions.length === 0 || functions.some(isDefaulted));
  if (doesNothing || (functions && callUsersFunction(frame, { functions, self, args }))) return;
  callUnseen(frame, { receiver: self?.held === run.self ? undefined : self, args });
}
