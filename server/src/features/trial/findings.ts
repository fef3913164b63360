import { display } from '../../language/display';
import { valueOf } from '../../language/trace';
import type { Finding } from '../../protocol/trial';
import { SourceText } from '../scene/source-text';
import type { Experiment } from './experiment';

const MAX_OPERANDS = 3;

/** The first operation that gives NaN or infinity, with what went into it. */
export function describeNonFinite({ run, analysis }: Experiment, digits: number): Finding | undefined {
  const { trace, iterations = [] } = run.firstNonFinite ?? {};
  const result = trace && valueOf(trace);
  if (!result) return undefined;
  const source = new SourceText(analysis);
  const operands = trace.operands.flatMap((operand) => {
    const value = operand.form === 'literal' || operand.span.start === operand.span.end ? undefined : valueOf(operand);
    return value && value.kind !== 'function' ? [`${source.spelling(operand.span)} is ${display(value, digits)}`] : [];
  });
  const when = iterations.length > 0 ? ` in iteration ${iterations.map((turn) => turn + 1).join(', ')}` : '';
  const because = operands.length > 0 ? `: ${operands.slice(0, MAX_OPERANDS).join(', ')}` : '';
  const sentence = `${source.spelling(trace.span)} gives ${display(result, digits)}${when}${because}.`;
  return { text: [sentence, ...(trace.call?.notes ?? [])].join(' '), place: { uri: analysis.uri, ...trace.span } };
}
