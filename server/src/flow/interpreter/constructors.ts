import { NONE } from '../../language/fact';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import { type Container, lastNameOf } from '../../source/host/symbols/outline';
import type { AssignNode, FunctionDeclaration, HostExpression } from '../../source/host/tree';
import { evaluateEach } from './expressions';
import type { Frame } from './frame';
import { callOpaque } from './opaque-code';
import type { Operand } from './operand';
import { callUserFunction } from './user-calls';

// How one constructor leads to another: that of its base, or another of its own class.

/** Whether the member initialiser calls a constructor, and of which class. A base that cannot be read has no container. */
function chainedBy({ run, resolver, declaration }: Frame, node: HostExpression): { to?: Container } | undefined {
  const { container } = resolver;
  if (
    node.kind !== 'assign' ||
    !node.isInitialiser ||
    node.target.kind !== 'member' ||
    declaration?.role !== 'constructor'
  )
    return undefined;
  const { name } = node.target;
  const { classes, foreign } = run.program.names.ancestryOf(container);
  if (name === 'super' || name === 'Super') return { to: classes.at(0) };
  const to = run.program.names.lineageOf(container).find((each) => each.name === name);
  return to || foreign.some((path) => lastNameOf(path) === name) ? { to } : undefined;
}

/** Runs the constructor that the assignment stands for. Returns false if it is an ordinary one. */
export function chainConstructor(frame: Frame, node: AssignNode): boolean {
  const chained = chainedBy(frame, node);
  if (!chained || node.value.kind !== 'construct') return false;
  runConstructor(frame, chained.to, evaluateEach(frame, node.value.args));
  return true;
}

/** Runs the constructor of the base class, if the language does so for a constructor that names no other. */
export function constructBase(callee: Frame, { body }: FunctionDeclaration): void {
  const { rules, run, resolver } = callee;
  const base =
    rules.baseConstructor === 'implicit' ? run.program.names.ancestryOf(resolver.container).classes.at(0) : undefined;
  if (base && !body?.statements.some((each) => each.kind === 'expression' && chainedBy(callee, each.expression)))
    runConstructor(callee, base, NONE);
}

export const isDefaulted = ({ declaration }: FunctionEntry): boolean => declaration.modifiers.includes('defaulted');

function runConstructor(frame: Frame, container: Container | undefined, args: readonly Operand[]): void {
  // A constructor that is run on its own has no object to hand on.
  const self = frame.self?.value === frame.run.self ? undefined : frame.self;
  const functions =
    container && frame.self?.value !== frame.run.self
      ? frame.run.program.names.nearestConstructors(container)
      : undefined;
  const doesNothing = args.length === 0 && functions && (functions.length === 0 || functions.some(isDefaulted));
  if (!doesNothing && !(functions && callUserFunction(frame, { functions, self, args }))) callOpaque(frame, args, self);
}
