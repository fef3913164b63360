import { type Fact, mergeByName } from '../../language/fact';
import type { Trace } from '../../language/trace';
import type { RecordedLine } from '../interpreter/recorder';
import type { TrialValues } from '.';

/** A line with the value that its reader expects of it, where that is not the value of its expression. */
export function shownLine(line: RecordedLine, text: string, values: TrialValues): RecordedLine {
  return asInput(line, values) ?? asChange(line, text) ?? line;
}

/** A local that could not be worked out, and is an input in its stead. */
function asInput(line: RecordedLine, values: TrialValues): RecordedLine | undefined {
  const { kind, target, trace } = line;
  const value =
    kind === 'declaration' && target && trace.fact.status === 'unknown' ? values.get(target.name) : undefined;
  if (!value || !target) return undefined;
  return withFact(line, { status: 'known', value, assumptions: [{ name: target.name, value, origin: 'tried' }] });
}

/** `transform.LookAt(target)` stands for what it has made of its receiver. */
function asChange(line: RecordedLine, text: string): RecordedLine | undefined {
  const { fact, call, operands } = line.trace;
  if (line.kind !== 'expression' || fact.status !== 'known' || call?.writes?.size !== 1) return undefined;
  const [[parameter, value]] = call.writes;
  const changed = operands.at(call.positionOf(parameter));
  if (!changed) return undefined;
  const { span } = firstInChain(changed);
  const target = { name: text.slice(span.start, span.end).replace(/^(this|self)\.|\s+/g, '') || 'this', span };
  if (fact.value.kind !== 'nothing') return parameter === 0 ? { ...line, target } : undefined;
  const assumptions = operands
    .map((operand) => (operand.fact.status === 'known' ? operand.fact.assumptions : []))
    .reduce(mergeByName, fact.assumptions);
  return withFact({ ...line, target }, { ...fact, value, assumptions });
}

/** The `v` of `v.add(a).normalize()`. */
function firstInChain(trace: Trace): Trace {
  return trace.call?.writes?.has(0) && trace.operands.length > 0 ? firstInChain(trace.operands[0]) : trace;
}

function withFact(line: RecordedLine, fact: Fact): RecordedLine {
  const { span, operands } = line.trace;
  return { ...line, trace: { span, form: 'other', operands, fact } };
}
