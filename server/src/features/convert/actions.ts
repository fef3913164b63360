import { CONVERT_COMMANDS, type Goal } from '../../protocol/convert';
import { Refusal } from '../../language/problem';
import type { Action, ActionFinder } from '../actions';
import { Gaps } from '../destination';
import { subjectsAt } from './find-subjects';
import { optionsFor } from './goals';
import { toConversion } from './options';
import type { Subject } from './subject';

/** A selection longer than this is a block of code, not a value. */
const MAX_SELECTION = 2000;

/** The usual conversions of the value at the cursor, where they are safe without a word more, and the way to the rest. */
export const findConversionActions: ActionFinder = (analysis, span) => {
  if (span.end - span.start > MAX_SELECTION || analysis.tracesIn(span).length === 0) return [];
  const cursor = { ...span, excerpt: { start: span.start, text: '' } };
  const subject = soleSubject(() => subjectsAt({ analysis, cursor, gaps: new Gaps() }, 'any'));
  if (!subject) return [];

  const edits = (of: Subject, goal: Goal, title: (name: string) => string, wanted: (name: string) => boolean) =>
    optionsFor(of, goal)
      .filter((option) => wanted(option.title))
      .map((option) => toConversion([option]))
      .filter(({ action, caution }) => action === 'replace' && caution === undefined)
      .filter((conversion) => conversion.edits.some(({ start, end, text }) => text !== analysis.text.slice(start, end)))
      .map((conversion): Action => ({
        title: title(conversion.title),
        edits: conversion.edits.map(({ text, ...span }) => ({ span, text })),
      }));
  const number = subject.value.kind === 'number' ? subject : subject.number;
  const isAngle =
    number?.value.kind === 'number' && (number.value.angle !== undefined || number.destination.angle !== undefined);
  if (subject.value.kind === 'number' && !isAngle) return [];
  const isRewritable = subject.value.kind !== 'number' && subject.value.kind !== 'vector';
  return [
    ...(isRewritable
      ? edits(
          { ...subject, number: undefined },
          'any',
          (name) => `Write as ${sentenceCase(name)}`,
          (name) => USUAL_FORMS.includes(name),
        )
      : []),
    ...(isAngle && number.destination.angle?.unit !== 'degrees'
      ? edits(
          number,
          'degrees',
          () => 'Write in degrees',
          () => true,
        )
      : []),
    { title: 'Convert…', command: CONVERT_COMMANDS.any },
    ...(subject.value.kind === 'number' ? [] : [{ title: 'Convert to Engine…', command: CONVERT_COMMANDS.engine }]),
  ];
};

const USUAL_FORMS = ['Quaternion', 'Euler angles', 'Axis and angle', 'Matrix', 'Translation, rotation and scale'];

function sentenceCase(title: string): string {
  return title.startsWith('Euler') ? title : title.toLowerCase();
}

function soleSubject(find: () => readonly Subject[]): Subject | undefined {
  try {
    const subjects = find();
    return subjects.length === 1 ? subjects[0] : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
