import { displayKnown } from '../features/reading/basis';
import { withDocument } from './documents';
import { rowOfEntry, rowRecord } from './rows';
import { printError, print, printAnswer } from './output';
import { describeProblem } from './problems';
import { settingsOf, UsageError, type Options } from './usage';

/** The words are read as a sheet, so lines before the last may define names for it. */
export async function evalCommand(words: readonly string[], options: Options): Promise<number> {
  const opening = {
    uri: 'untitled:eval',
    language: 'gmath',
    text: words.join(' '),
    settings: settingsOf(options),
  } as const;
  const findings = await withDocument(opening, (document) =>
    document.answer((analysis) => analysis.entries.all.map((entry) => rowOfEntry(analysis, entry))),
  );
  if (findings.length === 0) throw new UsageError('Give an expression, as in: gmath eval "normalize(3, 4)"');
  const finding = findings.find((each) => each?.problem) ?? findings.at(-1);
  if (!finding) return 0;

  const { known, notes = [], problem } = finding;
  if (options.json) print([JSON.stringify(rowRecord(finding))]);
  else {
    if (known) printAnswer(displayKnown(known), notes);
    if (problem) printError(describeProblem(problem));
  }
  return problem ? 1 : 0;
}
