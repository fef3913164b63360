import { convertText } from '../features/convert/convert-text';
import { FRAME_IDS } from '../features/convert/frames';
import { toJson } from '../language/display/json';
import { Refusal } from '../language/problem';
import { ownTypeName } from '../language/type-names';
import { NUMBER_KINDS } from '../source/pasted';
import { printError, print, printAnswer } from './output';
import { describeProblem, problemRecord } from './problems';
import { oneOf, UsageError, type Options } from './usage';

export function convertCommand(words: readonly string[], options: Options): number {
  if (words.length === 0) throw new UsageError('Give a text, as in: gmath convert --to unity "P=15 Y=40 R=-25"');
  const [from, to] = [options.from, options.to].map((word) =>
    word === undefined ? word : oneOf('frame', word, FRAME_IDS),
  );
  const as = options.as === undefined ? undefined : oneOf('kind', options.as, NUMBER_KINDS);
  try {
    const { value, code, frame, notes } = convertText(words.join(' '), { frame: from, as }, to);
    const record = { type: ownTypeName(value), value: toJson(value), display: code, engine: frame ?? 'generic', notes };
    if (options.json) print([JSON.stringify(record)]);
    else printAnswer(code, notes);
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (options.json) print([JSON.stringify({ error: problemRecord(error) })]);
    else printError(describeProblem(error));
    return 1;
  }
}
