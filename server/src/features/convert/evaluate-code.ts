import { Analysis } from '../../analysis/analysis';
import { sheetSnapshot } from '../../analysis/sheet';
import type { Vocabulary } from '../../engines';
import { parseStatement } from '../../language/parser/statements';
import type { Problem } from '../../language/problem';
import type { Trace } from '../../language/trace';
import { DEFAULT_SETTINGS } from '../../protocol/settings';

/** Evaluates an expression that stands in no document. Undefined where it is none. */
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

export function problemOfTrace(trace: Trace | undefined): Problem | undefined {
  return trace?.fact.status === 'failed' ? trace.fact.problem : undefined;
}
