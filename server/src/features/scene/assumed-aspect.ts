// A camera's aspect ratio nearly always comes from the window, and would leave its set-up with nothing to draw.
import type { Analysis } from '../../analysis/analysis';
import type { Given } from '../../flow/host-code';
import { parseStatement } from '../../language/parser/statements';
import { parameterFor, valueOf, walkTrace, type Trace } from '../../language/trace';
import { structureKey } from '../../language/tree';
import { numberValue } from '../../language/value';
import type { Statement } from './statements';

const [WIDTH, HEIGHT] = [1920, 1080];
/** By the name of a parameter or of an argument. */
const SIZES: readonly (readonly [RegExp, number])[] = [
  [/aspect|ratio\b/i, WIDTH / HEIGHT],
  [/width|(?:\b|_)[wx]$/i, WIDTH],
  [/height|(?:\b|_)[hy]$/i, HEIGHT],
];

/** The same analysis must answer again, since coarse pictures keep their progress with it. */
const latest = new WeakMap<Analysis, { readonly key: string; readonly assumed: Analysis }>();

/**
 * The same text, in which the projections of these statements are for a window of 1920 × 1080. It is assumed only where
 * nothing else of a projection is unknown, and the values that rest on it say so.
 */
export function withAssumedAspect(analysis: Analysis, statements: readonly Statement[]): Analysis {
  const givens = statements.flatMap(({ kind, span, trace }) =>
    kind && trace && !valueOf(trace)
      ? walkTrace(trace)
          .flatMap((part) => windowSizesIn(analysis, part))
          .flatMap(([operand, size]) => givenFor(analysis, operand, size, span.start))
      : [],
  );
  if (givens.length === 0) return analysis;
  const key = givens.map((given) => `${given.offset} ${given.key}`).join();
  const known = latest.get(analysis);
  const assumed = known?.key === key ? known.assumed : analysis.withGivens(givens);
  latest.set(analysis, { key, assumed });
  return assumed;
}

/** The unknown arguments of a perspective projection, each with the value that it has in that window. */
function windowSizesIn({ text }: Analysis, call: Trace): [operand: Trace, size: number][] {
  if (call.form !== 'call' || !/perspective/i.test(call.label ?? text.slice(call.span.start, call.span.end))) return [];
  const sizeOf = (operand: Trace, role = text.slice(operand.span.start, operand.span.end)): [Trace, number][] => {
    const size = SIZES.find(([pattern]) => pattern.test(role))?.[1];
    return size === undefined || valueOf(operand) ? [] : [[operand, size]];
  };
  const sizes = call.operands
    .filter((operand) => !valueOf(operand))
    .map((argument) => {
      const operand = withoutCasts(argument);
      // Where an argument has no type, no overload is chosen, and only the argument's own name tells what it is.
      if (operand.form !== 'operator') return sizeOf(operand, parameterFor(call, argument)?.name);
      const sides = operand.label === '/' ? operand.operands.flatMap((side) => sizeOf(withoutCasts(side))) : [];
      return sides.at(0)?.[1] === WIDTH && sides.at(1)?.[1] === HEIGHT ? sides : [];
    });
  return sizes.every((each) => each.length > 0) ? sizes.flat() : [];
}

function withoutCasts(trace: Trace): Trace {
  const isCast = trace.form === 'cast' || (trace.form === 'call' && /^(?:float|double)$/i.test(trace.label ?? ''));
  return isCast && trace.operands.length === 1 ? withoutCasts(trace.operands[0]) : trace;
}

function givenFor({ text }: Analysis, { span }: Trace, size: number, offset: number): Given[] {
  const { statement, problem } = parseStatement(text.slice(span.start, span.end), 0, { isCodeName: () => true });
  if (problem || statement.kind !== 'value') return [];
  const key = structureKey(statement.expression);
  return [{ offset, key, evaluate: () => ({ name: key, value: numberValue(size), origin: 'tried' }) }];
}
