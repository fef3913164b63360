import type { TrialInput } from '../../flow/trial';
import { parseStatement } from '../../language/parser/statements';
import type { Edit } from '../../language/problem';
import { structureKey } from '../../language/tree';
import type { SavedInputs, WrittenInput } from '../../protocol/trial';
import { lineCommentLeader } from '../../source/comments';
import { lineAround, lineBreakOf } from '../../source/lines';
import type { Experiment } from './experiment';
import { spellInput } from './spelling';

const LINE_WIDTH = 100;

/**
 * Writes the inputs as `given` comments at the top of the function. A `given` that is there already is rewritten in
 * place. An input that is still at its initialiser or default is left out, since the code says it.
 */
export function saveInputs(experiment: Experiment): Omit<SavedInputs, 'version'> {
  const { inputs, trial, convention } = experiment;
  const [edits, bindings, unsaved]: [Edit[], string[], string[]] = [[], [], []];
  const written: WrittenInput[] = [];
  for (const input of inputs) {
    const value = input.chosen ?? (input.origin === 'example' ? input.start : undefined);
    if (!value) continue;
    const text = spellInput(value, convention)?.text;
    const { span, origin, name } = input;
    const isGivenHere = origin === 'given' && span && span.start > trial.span.start && span.end < trial.span.end;
    if (text === undefined || !canBeGiven(input)) {
      unsaved.push(name);
      continue;
    }
    if (isGivenHere) edits.push({ span, text });
    else bindings.push(`${name} = ${text}`);
    if (input.chosen) written.push({ name, text, replaced: experiment.spell(input.start) });
  }
  return { edits: [...(bindings.length > 0 ? [insertionOf(experiment, bindings)] : []), ...edits], written, unsaved };
}

function canBeGiven({ name }: TrialInput): boolean {
  const { statement, problem } = parseStatement(`given ${name} = 0`);
  return !problem && statement.kind === 'given' && structureKey(statement.bindings[0].target) === name;
}

/** Above the first statement, or before it where that shares its line with the function's head. */
function insertionOf({ analysis: { text, language }, trial }: Experiment, bindings: readonly string[]): Edit {
  const first = trial.site.declaration.body?.statements.at(0)?.span.start ?? trial.head.end;
  const line = lineAround(text, first);
  const lineBreak = lineBreakOf(text);
  const indent = /^[ \t]*/.exec(text.slice(line.start, line.end))?.[0] ?? '';
  const isOwnLine = line.start + indent.length === first;
  const inner = isOwnLine ? indent : indent + (indent.startsWith(' ') ? '    ' : '\t');
  const opening = `${inner}${language === 'gmath' ? '' : lineCommentLeader(language)} = given `;
  const lines: string[] = [];
  for (const binding of bindings) {
    const joined = lines.length > 0 ? `${lines[lines.length - 1]}, ${binding}` : undefined;
    if (joined !== undefined && joined.length <= LINE_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(opening + binding);
  }
  const comment = lines.map((each) => each + lineBreak).join('');
  return isOwnLine
    ? { span: { start: line.start, end: line.start }, text: comment }
    : { span: { start: first, end: first }, text: lineBreak + comment + inner };
}
