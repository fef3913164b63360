import { findProblems } from '../features/problems';
import { fullMessage, severityOf } from '../language/problem';
import { touches } from '../language/span';
import { LineIndex } from '../source/lines';
import { withDocument } from './documents';
import { sanitized, styled } from './output';
import { reportOnFiles } from './report';
import { oneOf, type Options } from './usage';

/** The fields of `--json`, which are a public contract. */
interface Report {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
}

const FORMATS = {
  text: ({ file, line, column, severity, code, message }: Report): string => {
    const label = styled(severity === 'error' ? 'red' : 'yellow', `${severity}:`);
    return `${styled('bold', `${sanitized(file)}:${line}:${column}:`)} ${label} ${sanitized(message)} [${code}]`;
  },
  json: (report: Report) => JSON.stringify(report),
  github: ({ file, line, column, severity, code, message }: Report): string => {
    const path = file.replace(/[%\r\n:,]/g, encodeURIComponent);
    return `::${severity} file=${path},line=${line},col=${column},title=${code}::${sanitized(message).replaceAll('%', '%25')}`;
  },
};

export async function checkCommand(paths: readonly string[], options: Options): Promise<number> {
  const format =
    FORMATS[oneOf('format', options.format ?? (options.json ? 'json' : 'text'), ['text', 'json', 'github'])];
  let errors = 0;
  const allRead = await reportOnFiles(paths, options, async (opening, file) => {
    const problems = await withDocument(opening, (document) =>
      document.answerInParts((analysis, part) =>
        findProblems(analysis, part, opening.settings).filter(({ span }) => touches(part, span.start)),
      ),
    );
    errors += problems.filter((problem) => severityOf(problem) === 'error').length;
    if (problems.length === 0) return [];
    const lines = new LineIndex(opening.text);
    return problems.map((problem) => {
      const { line, column } = lines.positionOf(problem.span.start);
      return format({
        file,
        line: line + 1,
        column: column + 1,
        severity: severityOf(problem),
        code: problem.code,
        message: fullMessage(problem),
      });
    });
  });
  return !allRead ? 2 : errors > 0 ? 1 : 0;
}
