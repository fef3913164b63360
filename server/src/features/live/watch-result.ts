import type { BuiltIns } from '../../analysis/built-ins';
import { describeUnknown } from '../../analysis/result';
import { describeTrouble, type FrameValues } from '../../flow/live/frame-values';
import type { Environment } from '../../language/environment';
import { evaluate } from '../../language/evaluate';
import { Evaluation } from '../../language/evaluation';
import { exact, type Fact } from '../../language/fact';
import { parseStatement } from '../../language/parser/statements';
import type { Value } from '../../language/value';
import { LIBRARY_CONSTANTS } from '../../library';
import { parsePath, spellPath, type Finding } from '../../source/debugger';

/** The value of a watch expression in one frame, or why it has none. */
export type WatchResult = { readonly value: Value; readonly notes: readonly string[] } | { readonly trouble: string };

export function watchResultOf(finding: Finding): WatchResult {
  if ('trouble' in finding) return { trouble: describeTrouble(finding.path, finding.trouble) };
  const { value, isPrinted, isObject } = finding;
  const ofObject =
    value.kind === 'camera'
      ? 'As its matrices were last updated.'
      : 'Its own position, rotation and scale, which may be relative to a parent.';
  return {
    value,
    notes: isPrinted ? ['It has only the digits that the debugger prints.'] : isObject ? [ofObject] : [],
  };
}

/** A variable is taken as it is. Anything more is worked out here, as a math comment is, and never by the debugger. */
export function evaluateWatch(text: string, values: FrameValues, builtIns: BuiltIns): WatchResult {
  const path = parsePath(text);
  const whole = path && values.all.find((finding) => spellPath(finding.path) === spellPath(path));
  if (whole) return watchResultOf(whole);
  const { statement, problem } = parseStatement(text);
  if (problem || statement.kind !== 'value') return { trouble: problem?.message ?? 'This is no expression.' };
  const evaluation = new Evaluation(builtIns.vocabulary.convention);
  const { fact } = evaluate(statement.expression, environmentOf(text, values, builtIns), evaluation);
  if (fact.status === 'unknown') return { trouble: describeUnknown(fact) };
  if (fact.status === 'known') {
    const caution = 'Worked out as a math comment is: 1/2 is 0.5, and ^ is a power.';
    return { value: fact.value, notes: /[/^]/.test(text) ? [caution] : [] };
  }
  const { code, span, message } = fact.problem;
  const missing = `This frame has no vector, rotation or number called ${text.slice(span.start, span.end)}.`;
  return { trouble: code === 'unknown-name' ? missing : message };
}

function environmentOf(text: string, values: FrameValues, builtIns: BuiltIns): Environment {
  function find(key: string): Fact | undefined {
    const live = values.find(key, text);
    // A watch on `forward` must not show the library's, in a frame that has no such variable.
    if (!live) return LIBRARY_CONSTANTS.has(key) && !/^(pi|π|tau)$/i.test(key) ? undefined : builtIns.factOf(key);
    const result = watchResultOf(live.finding);
    if ('trouble' in result) return { status: 'unknown', inputs: [], reason: result.trouble };
    return live.isWhole ? exact(result.value) : undefined;
  }
  return {
    find,
    hasGivens: true,
    builtInFunction(name) {
      const value = builtIns.find(name);
      return value?.kind === 'function' ? value.value : undefined;
    },
    method: (name) => builtIns.method(name),
    namesUnder: (path) => (path === '' || values.find(path, text) ? [] : builtIns.namesUnder(path)),
    definitionOf: () => undefined,
  };
}
