import type { Analysis } from '../analysis/analysis';
import { displayKnown } from '../features/reading/basis';
import { type Span, touches } from '../language/span';
import { LineIndex } from '../source/lines';
import { withDocument } from './documents';
import { rowOfEntry, rowOfLine, rowRecord, type OutputRow } from './rows';
import { sanitized, styled } from './output';
import { describeProblem } from './problems';
import { reportOnFiles } from './report';
import type { Options } from './usage';

export async function runCommand(paths: readonly string[], options: Options): Promise<number> {
  const allRead = await reportOnFiles(paths, options, async (opening, file) => {
    const lines = new LineIndex(opening.text);
    const findings = await withDocument(opening, (document) =>
      document.answerInParts((analysis, part) => findingsOf(analysis, part, options)),
    );
    return findings.map((finding) => {
      const line = lines.positionOf(finding.offset).line + 1;
      return options.json
        ? JSON.stringify({ file, line, ...rowRecord(finding) })
        : `${styled('dim', `${sanitized(file)}:${line}:`)} ${describeFinding(finding)}`;
    });
  });
  return allRead ? 0 : 2;
}

function findingsOf(analysis: Analysis, part: Span, options: Options): OutputRow[] {
  const lines = options.code ? (analysis.code?.linesIn(part) ?? []) : [];
  return [
    ...analysis.entries.within(part).map((entry) => rowOfEntry(analysis, entry)),
    ...lines.map((line) => rowOfLine(analysis, line)),
  ]
    .filter((finding) => finding !== undefined)
    .filter(({ offset }) => touches(part, offset))
    .sort((a, b) => a.offset - b.offset);
}

function describeFinding({ written, known, problem }: OutputRow): string {
  const value = known && `→ ${styled('green', sanitized(displayKnown(known)))}`;
  const error = problem && styled('red', sanitized(`error: ${describeProblem(problem)}`));
  return [sanitized(written), value, error].filter((part) => part !== undefined).join('  ');
}
