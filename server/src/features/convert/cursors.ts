import type { Analysis } from '../../analysis/analysis';
import { isFrameId } from '../../conventions/frames';
import { Refusal } from '../../language/problem';
import type { Conversion, ConvertParams, Cursor, Goal } from '../../protocol/convert';
import type { Gaps } from '../destination';
import { subjectsAt, subjectsOfText } from './find-subjects';
import { optionsFor } from './goals';
import { toConversion, type Option } from './options';
import type { CommandSite, Subject } from './subject';

/** The readings of the value at one cursor. There is at least one. */
export type Readings = readonly Subject[];

const MAX_CURSORS = 500;
const MAX_READINGS = 40;
const NOWHERE: Cursor = { start: 0, end: 0, excerpt: { start: 0, text: '' } };

/** With no editor, a command is given at no place in no document. */
export function sitesOf({ cursors }: ConvertParams, gaps: Gaps, analysis?: Analysis): CommandSite[] {
  if (cursors.length > MAX_CURSORS)
    throw new Refusal('limit-exceeded', `At most ${MAX_CURSORS} cursors can be converted at once.`);
  return cursors.length > 0 ? cursors.map((cursor) => ({ analysis, cursor, gaps })) : [{ cursor: NOWHERE, gaps }];
}

export interface ReadCursors {
  /** For each cursor that has a value, in order. Of cursors in one value, or in nested ones, the outermost counts. */
  readonly values: readonly Readings[];
  /** How many cursors have none. */
  readonly skipped: number;
}

export function readCursors(sites: readonly CommandSite[], parameters: ConvertParams): ReadCursors {
  const { goal, text, from, reading, aspect } = parameters;
  const stated = from !== undefined && isFrameId(from) ? from : undefined;
  const found = sites
    .map((site) => {
      const subjects = text === undefined ? subjectsAt(site, goal) : subjectsOfText(text, site);
      if (subjects.length > MAX_READINGS)
        throw new Refusal('ambiguous', `This text has ${subjects.length} readings.`, {
          hint: 'Take fewer values at a time.',
        });
      const picked = subjects.filter((_, position) => keyOf(subjects, position) === reading);
      // The frame is set afterwards, so that it cannot overrule the reading that was picked.
      return (picked.length > 0 ? picked : subjects).map((subject) => ({
        ...subject,
        frame: stated ?? subject.frame,
        typedAspect: aspect,
      }));
    })
    .filter(({ length }) => length > 0)
    .sort(([{ span: a }], [{ span: b }]) => a.start - b.start || b.end - a.end);

  const kept: Readings[] = [];
  for (const readings of found) {
    const [{ span }, last] = [readings[0], kept.at(-1)?.[0].span];
    if (!last || (span.start >= last.end && span.start > last.start)) kept.push(readings);
  }
  return { values: kept, skipped: sites.length - found.length };
}

/** Names a reading in a way that holds from one cursor to the next. */
export function keyOf(readings: Readings, position: number): string {
  const { label } = readings[position];
  const earlier = readings.slice(0, position).filter((subject) => subject.label === label).length;
  return earlier === 0 ? label : `${label} ${earlier + 1}`;
}

/** The conversions that every cursor has. Where each has just one, those go together whatever they are called. */
export function commonConversions(cursors: readonly Readings[], goal: Goal): Conversion[] {
  const lists = cursors.map((readings) => optionsOf(readings, goal));
  if (lists.every(({ length }) => length === 1)) return [toConversion(lists.flat())];
  const common = lists[0]
    .map(({ group, title }) =>
      lists.flatMap((list) => list.find((option) => option.group === group && option.title === title) ?? []),
    )
    .filter(({ length }) => length === lists.length)
    .map(toConversion);
  // A lone conversion would be applied unseen, though it is only one of a cursor's readings.
  if (common.length !== 1) return common;
  const [{ caution = '', ...only }] = common;
  return [{ ...only, caution: `Some of the values have other readings too. ${caution}`.trim() }];
}

/** Where there are several readings, each option's group says which it is of. */
function optionsOf(readings: Readings, goal: Goal): Option[] {
  const all = readings.flatMap((subject, position) => {
    const options = optionsFor(subject, goal);
    if (readings.length === 1) return options;
    const own = `Read as ${keyOf(readings, position)}`;
    return options.map((option) => {
      const further = option.group.replace(`Read as ${subject.label}`, '');
      return { ...option, group: further === '' ? own : `${own} · ${further}` };
    });
  });
  if (goal !== 'code') return all;
  // The type that a paste must have rules out the readings that cannot give it.
  const fitting = all.filter(({ action }) => action === 'replace');
  const isFirstWithItsCode = ({ placement }: Option, position: number) =>
    fitting.findIndex((other) => other.placement.code === placement.code) === position;
  return fitting.length > 0 ? fitting.filter(isFirstWithItsCode) : all;
}
