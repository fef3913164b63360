import type { Environment } from './environment';
import { memberNamesOf, swizzleIndices } from './members';
import type { Problem } from './problem';
import type { Span } from './span';
import { nearestName } from './suggest';
import type { Expression, MemberNode } from './syntax';
import { pathOf } from './tree';
import { typeName } from './type-names';
import type { Value } from './value';

function withSuggestion(problem: Problem, name: string, candidates: readonly string[]): Problem {
  const nearest = nearestName(name, candidates);
  if (nearest === undefined) return problem;
  const fix = { title: `Change to ${nearest}`, edits: [{ span: problem.span, text: nearest }] };
  return { ...problem, hint: `Did you mean ${nearest}?`, fix };
}

/** `under` is the path before the name, as the `Vector3` of `Vector3.upp`. */
export function unknownName(name: string, span: Span, environment: Environment, under = ''): Problem {
  const message = under === '' ? `Nothing is called ${name} here.` : `${under} has no ${name} that Game Math knows.`;
  const hint =
    name === 'i' ? 'The imaginary unit is 1i.' : under === '' ? `Define it above, with ${name} = ….` : undefined;
  return withSuggestion({ code: 'unknown-name', span, message, hint }, name, environment.namesUnder(under));
}

export function unknownMember({ name, nameSpan }: MemberNode, target: Value, environment: Environment): Problem {
  const withheld = target.kind === 'record' ? target.withheld?.get(name) : undefined;
  if (withheld !== undefined) return { code: 'no-solution', span: nameSpan, message: withheld };
  const own = memberNamesOf(target);
  const problem: Problem = {
    code: 'unknown-member',
    span: nameSpan,
    message: `${typeName(target)} has no member ${name}.`,
    hint: own.length > 0 ? `It has ${own.join(', ')}.` : undefined,
  };
  if (swizzleIndices(name, 4)) return problem;
  return withSuggestion(problem, name, [...own, ...(target.type?.memberNames() ?? []), ...environment.namesUnder('')]);
}

/** The path of a node that only holds names, as `glm` and `Mathf` do. */
export function namespaceOf(node: Expression, environment: Environment): string | undefined {
  const path = pathOf(node);
  if (path === undefined || environment.namesUnder(path).length === 0) return undefined;
  const fact = environment.find(path);
  return fact === undefined || (fact.status === 'known' && fact.value.kind === 'function') ? path : undefined;
}
