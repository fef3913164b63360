import { Analysis } from '../../analysis/analysis';
import { sheetSnapshot } from '../../analysis/sheet';
import type { Vocabulary } from '../../engines';
import { asMatrix, asQuat } from '../../language/data-types';
import { parseStatement } from '../../language/parser/statements';
import type { Problem } from '../../language/problem';
import type { Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { resizeMatrix, type Matrix } from '../../math/matrix';
import { rotationMatrix } from '../../math/transform';
import { distance, length, tryNormalize } from '../../math/vector';
import { DEFAULT_SETTINGS } from '../../protocol/settings';

/** Evaluates an expression that stands in no document. Nothing where it is none. */
export type Evaluate = (code: string) => Trace | undefined;

/** Among an engine's names and the library's. */
export function evaluatorFor(vocabulary: Vocabulary): Evaluate {
  return evaluatorAt(new Analysis({ ...sheetSnapshot('', DEFAULT_SETTINGS), vocabularyOf: () => vocabulary }), 0);
}

/** Among the names at a place in a document. */
export function evaluatorAt(analysis: Analysis, offset: number): Evaluate {
  return (code) => {
    const { statement, problem } = parseStatement(code);
    return statement.kind === 'value' && !problem ? analysis.trace(statement.expression, offset) : undefined;
  };
}

export function valueOfTrace(trace: Trace | undefined): Value | undefined {
  return trace?.fact.status === 'known' ? trace.fact.value : undefined;
}

export function problemOfTrace(trace: Trace | undefined): Problem | undefined {
  return trace?.fact.status === 'failed' ? trace.fact.problem : undefined;
}

/** Well above float32's rounding, and well below any difference of convention. */
const SAME_WITHIN = 1e-4;

/** Whether two values are one geometric thing, whatever their types: a quaternion and its matrix are. */
export function isSameThing(first: Value, second: Value): boolean {
  // Shaders and DirectXMath hold a quaternion in a vector.
  const isMixed = first.kind === 'vector' || second.kind === 'vector';
  const [a, b] = [first, second].map((value) => (isMixed && value.kind === 'quat' ? value.value : numbersOf(value)));
  return !!a && a.length === b?.length && distance(a, b) <= SAME_WITHIN * Math.max(length(a), length(b));
}

function numbersOf(value: Value): readonly number[] | undefined {
  if (value.kind === 'number') return [value.value];
  if (value.kind === 'vector') return value.value;
  const matrix = matrixOf(value);
  return matrix && resizeMatrix(matrix, 4).flat();
}

function matrixOf(value: Value): Matrix | undefined {
  const quat = asQuat(value);
  return quat ? rotationMatrix(tryNormalize(quat) ?? quat) : asMatrix(value);
}
