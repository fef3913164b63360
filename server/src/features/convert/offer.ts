import type { Analysis } from '../../analysis/analysis';
import type { MathDocument } from '../../analysis/document';
import { display } from '../../language/display';
import { fullMessage, Refusal } from '../../language/problem';
import type { Choice, ConvertParams, Goal, Offer, Question } from '../../protocol/convert';
import type { Item } from '../../protocol/scene';
import { Gaps } from '../destination';
import { describeValue } from '../reading';
import { describeAxes } from '../reading/convention';
import { itemOfValue } from '../scene/item';
import { describeReading } from './convert-text';
import { commonConversions, keyOf, readCursors, sitesOf, type Readings } from './cursors';
import { ASPECT_QUESTION, FIELD_OF_VIEW } from './field-of-view';
import { missingInputsAt } from './find-subjects';
import { conventionOf, FRAME_IDS, titleOf } from './frames';
import { portableMeanings } from './interpretations';
import { writerOf, type Subject } from './subject';

interface Step {
  readonly heading: string;
  readonly choices: readonly Choice[];
}

const WHICH_READING = 'This has several readings. Which is meant?';

const NEEDS: Partial<Record<Goal, string>> = {
  quaternion: 'a rotation, or three angles',
  euler: 'a rotation, or four numbers of length 1',
  radians: 'a number, or three angles',
  degrees: 'a number, or three angles',
};

/** One step of a conversion: what must be asked first, or what can be made of the values at the cursors. */
export async function makeOffer(parameters: ConvertParams, document?: MathDocument): Promise<Offer | undefined> {
  const gaps = new Gaps();
  if (!document) return offerIn(undefined, parameters, gaps);
  const ask = () =>
    document.answer((analysis) => ({ offer: offerIn(analysis, parameters, gaps), text: analysis.text }));
  const first = await ask();
  return (first && (await gaps.read(document, first.text)) ? await ask() : first)?.offer;
}

function offerIn(analysis: Analysis | undefined, parameters: ConvertParams, gaps: Gaps): Offer {
  const { goal, digits, as } = parameters;
  try {
    const sites = sitesOf(parameters, gaps, analysis);
    const { values: read, skipped } = readCursors(sites, parameters);
    if (read.length === 0) return { kind: 'noValue', missingInputs: missingInputsAt(sites[0]) };
    const cursors =
      goal === 'engine' ? read.map((readings) => readings.flatMap((subject) => kindsOf(subject, as))) : read;
    const step = openQuestion(read[0], parameters) ?? conversionStep(cursors, parameters);
    const items =
      goal === 'inspect' ? read[0].map((subject, position) => itemOf(subject, position, digits)) : undefined;
    return { kind: 'choices', ...step, items, notice: skipped > 0 ? skipNotice(skipped, sites.length) : undefined };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: fullMessage(error) };
    throw error;
  }
}

function skipNotice(skipped: number, count: number): string {
  return skipped === 1
    ? `One of the ${count} cursors has no value to convert, and was left out.`
    : `${skipped} of the ${count} cursors have no value to convert, and were left out.`;
}

/** A command with a long list asks first what is meant. One with a single result lists it for each reading. */
function openQuestion(readings: Readings, { goal, digits, as }: ConvertParams): Step | undefined {
  if (goal !== 'any' && goal !== 'inspect' && goal !== 'engine') return undefined;
  const question = (subject: Subject, answers: Question['answers']): Question => ({
    group: 'Read as',
    title: describeReading(subject),
    preview: describe(subject, digits),
    answers,
  });
  if (readings.length > 1) {
    const choices = readings.map((subject, position) => question(subject, { reading: keyOf(readings, position) }));
    return { heading: WHICH_READING, choices };
  }
  const [subject] = readings;
  if (goal !== 'engine') return undefined;
  if (!subject.frame) return { heading: 'Which engine is it from?', choices: frameQuestions(subject) };
  const choices = kindsOf(subject, as).map((kind) => question(kind, { as: kind.label }));
  return choices.length > 1 ? { heading: 'What are these numbers?', choices } : undefined;
}

/** What a vector may be when it changes frame, or the one that was picked. */
function kindsOf(subject: Subject, picked: string | undefined): Subject[] {
  return portableMeanings(subject)
    .filter((meaning) => meaning === subject || picked === undefined || meaning.label === picked)
    .map((meaning) => (meaning === subject ? subject : { ...subject, form: undefined, ...meaning }));
}

function conversionStep(cursors: readonly Readings[], parameters: ConvertParams): Step {
  const { goal, digits } = parameters;
  const conversions = commonConversions(cursors, goal);
  if (conversions.length === 0) {
    const cause =
      cursors.length > 1
        ? 'The values at the cursors have no such conversion in common.'
        : 'This value has no such form.';
    throw new Refusal('type-mismatch', cause, { hint: NEEDS[goal] && `This command takes ${NEEDS[goal]}.` });
  }
  const [subject, ...others] = cursors[0];
  const more = cursors.length > 1 ? `, and ${cursors.length - 1} more` : '';
  const hasEditor = parameters.cursors.length > 0;
  return {
    heading: others.length > 0 ? WHICH_READING : `${describeReading(subject)}: ${describe(subject, digits)}${more}`,
    choices: [
      ...conversions.map((conversion): Choice => (hasEditor ? conversion : { ...conversion, action: 'copy' })),
      ...(conversions.some(({ group }) => group === FIELD_OF_VIEW) ? [ASPECT_QUESTION] : []),
      ...furtherQuestions(subject, parameters),
    ],
  };
}

/** A matrix's numbers would not fit on the line, so it is described instead. */
function describe(subject: Subject, digits: number): string {
  const { value, frame = writerOf(subject).frame } = subject;
  return value.kind === 'matrix' ? describeValue(value, conventionOf(frame), digits) : display(value, digits);
}

function frameQuestions(subject: Subject): Question[] {
  return FRAME_IDS.filter((frame) => frame !== subject.frame).map((frame) => ({
    group: 'It comes from',
    title: `From ${titleOf(frame)}…`,
    preview: describeAxes(conventionOf(frame)),
    answers: { from: frame },
  }));
}

function furtherQuestions(subject: Subject, { goal, from }: ConvertParams): Question[] {
  if (subject.value.kind === 'number') return [];
  if (goal === 'any' || goal === 'inspect')
    return [{ group: 'Other engines', title: 'Convert to Engine…', preview: '', answers: { goal: 'engine' } }];
  const mayBeForeign =
    goal === 'engine' ? subject.trace !== undefined : goal === 'code' && !subject.frame && subject.writer;
  return mayBeForeign && from === undefined ? frameQuestions(subject) : [];
}

function itemOf(subject: Subject, position: number, digits: number): Item {
  const convention = conventionOf(subject.frame ?? 'generic');
  const name = `Clipboard: ${subject.label}`;
  return itemOfValue(subject.value, { id: `clipboard:${position}`, name, convention, digits, basis: 'exact' });
}
