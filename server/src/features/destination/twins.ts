// An object may show one rotation through two members, as Euler angles and as a quaternion. A form that one of them
// cannot take is written to the other.
import type { Analysis } from '../../analysis/analysis';
import { tryCall } from '../../language/call';
import type { HostType } from '../../language/host-type';
import { valueOf, type Trace } from '../../language/trace';
import { matchesInCode } from '../../source/comments';
import type { HostExpression } from '../../source/host/tree';
import type { Destination } from './destination';
import { lookUp } from './file-spelling';
import { typesOfSlot } from './members';
import type { Setter } from './setters';
import { dottedPathOf, lastNameOf, type SyntaxPath } from './syntax-path';

/** For the value of the statement `transform.eulerAngles = …`, the whole statement with `transform.rotation`. */
export function assignmentTwinOf(analysis: Analysis, path: SyntaxPath): Destination[] {
  const [statement, assignment] = [path.nodes.at(-3), path.nodes.at(-2)];
  if (statement?.kind !== 'expression' || assignment?.kind !== 'assign' || assignment.operator !== undefined) return [];
  const { span, target, value } = assignment;
  const twin = value === path.nodes.at(-1) ? twinOf(analysis, path, target) : undefined;
  if (!twin) return [];
  const prefix = twin.text + analysis.text.slice(target.span.end, value.span.start);
  return [{ span, language: path.code.file.language, types: twin.types, prefix }];
}

/** For the statement `mesh.rotation.set(…)`, the same with `mesh.quaternion`. */
export function setterTwinOf(analysis: Analysis, path: SyntaxPath, setter: Setter, own: Destination): Destination[] {
  const [statement, call] = [path.nodes.at(-2), path.nodes.at(-1)];
  if (statement?.kind !== 'expression' || call?.kind !== 'call' || call.callee.kind !== 'member') return [];
  const twin = twinOf(analysis, path, call.callee.target);
  if (!twin) return [];
  const order = eulerOrderOf(analysis, setter.receiver, twin.types[0], twin.name);
  return [{ ...own, types: twin.types, prefix: `${twin.text}.`, ...order, caution: own.caution ?? order.caution }];
}

function twinOf({ text }: Analysis, path: SyntaxPath, member: HostExpression) {
  const { spelling } = path;
  const written = lastNameOf(member);
  const name = lookUp(spelling?.members, written)?.twin;
  const types = name === undefined ? undefined : typesOfSlot(path, lookUp(spelling?.members, name));
  if (name === undefined || !types || path.isOwn(dottedPathOf(member))) return undefined;
  const owner = member.kind === 'member' ? path.traceOf(member.target)?.type : undefined;
  // A member whose type is known without its owner's is a field of some other class.
  const isAnothers = member.kind === 'member' && path.traceOf(member)?.type !== undefined;
  if (owner ? !owner.property(name) : isAnothers) return undefined;
  return {
    name,
    types: types.slice(0, 1),
    text: text.slice(member.span.start, member.span.end - written.length) + name,
  };
}

/**
 * The order of the Euler angles that a setter's receiver keeps, or that its twin of this name does. Where the object is
 * not known it is taken to have the engine's default, with a caution if the file sets an order anywhere.
 */
export function eulerOrderOf(
  analysis: Analysis,
  receiver: Trace,
  type: HostType,
  twin?: string,
): Pick<Destination, 'eulerOrder' | 'caution'> {
  const { language, text } = analysis;
  if (type.kind !== 'euler' || language === 'gmath') return { eulerOrder: undefined };
  const evaluation = analysis.evaluationAt(receiver.span.start);
  const owner = twin === undefined ? undefined : valueOf(receiver.operands.at(0));
  const getter = twin === undefined ? undefined : owner?.type?.property(twin)?.get;
  const angles = owner && getter ? tryCall(getter, [owner], evaluation)?.value : valueOf(receiver);
  if (angles?.kind === 'euler') return { eulerOrder: angles.form.order };
  const { eulerOrder } = evaluation.convention;
  const mayDiffer = matchesInCode(text, language, /\.order\s*=(?!=)|\.reorder\(|\.set\([^;\n]*['"][XYZ]{3}['"]/);
  return { eulerOrder, caution: mayDiffer ? `It holds only if this object has the order ${eulerOrder}.` : undefined };
}
