import type { Analysis } from '../../analysis/analysis';
import { basisOf, type Known } from '../../language/fact';
import type { Span } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import { freeNames } from '../../language/tree';
import type { Item, Scene } from '../../protocol/scene';
import { describeBasis } from '../reading/basis';
import { Exhibit } from './exhibit';
import { numberHandles } from './handles';
import { itemOf, newWorkshop } from './item';
import { SourceText, valueIn } from './source-text';
import { pinnedStatement, statementsAt, type Statement } from './statements';
import { surroundingsOf } from './surroundings';

/** More would be a tangle, and slow to follow a drag. */
export const MOST_ITEMS = 40;

export interface Wanted {
  readonly selections: readonly Span[];
  readonly pins: readonly Span[];
}

interface Valued extends Statement {
  readonly trace: Trace & { readonly fact: Known };
}

/** What the panel shows of one document: its pinned values, then those at the cursors. */
export function sceneOf(analysis: Analysis, { selections, pins }: Wanted, digits: number): Scene {
  const source = new SourceText(analysis);
  const pinned = pins.flatMap((pin) => pinnedStatement(analysis, pin) ?? []);
  const selected = selections.flatMap((span) => statementsAt(analysis, span));
  const [pinKeys, selectedKeys] = [pinned, selected].map((statements) => new Set(statements.map(keyOf)));
  const valued = [...pinned, ...selected.filter((statement) => !pinKeys.has(keyOf(statement)))].filter(isValued);
  const shown = [...new Map(valued.map((statement) => [keyOf(statement), statement])).values()].slice(0, MOST_ITEMS);

  const exhibits = shown.map(({ name, trace }) => {
    const workshop = newWorkshop(analysis.evaluationAt(trace.span.start), digits, source);
    return new Exhibit(name ?? source.spelling(trace.span), trace.fact.value, trace, workshop);
  });
  const surroundings = surroundingsOf(exhibits);
  const nextId = identifier(analysis);
  const { uri } = analysis;
  const items = shown.map((statement, index): Item => {
    const [{ trace, span, pin }, exhibit] = [statement, exhibits[index]];
    exhibit.workshop.surroundings = surroundings;
    const item = itemOf(exhibit, nextId(statement), basisOf(trace.fact));
    return {
      ...item,
      handles: [...item.handles, ...numberHandles(source, trace, exhibit.name)],
      notes: [...notesOf(trace, digits), ...item.notes, ...originOf(source, exhibit, item)],
      source: {
        place: { uri, start: span.start, end: span.end },
        pin: { uri, start: pin.start, end: pin.end },
        pinned: pinKeys.has(keyOf(statement)),
        selected: selectedKeys.has(keyOf(statement)),
      },
    };
  });
  const surplus = valued.length > MOST_ITEMS ? `Only the first ${MOST_ITEMS} values are shown.` : undefined;
  return {
    items,
    trouble: selected.some(isValued) ? surplus : selected.at(-1)?.trouble,
    hasClock: shown.some(({ trace }) => readsClock(source, trace)),
  };
}

function isValued(statement: Statement): statement is Valued {
  const value = statement.trace && valueIn(statement.trace);
  return value !== undefined && value.kind !== 'nothing';
}

function keyOf({ span }: Statement): string {
  return `${span.start} ${span.end}`;
}

/** Goes by name, or else by line, since neither changes while the value is edited. */
function identifier({ uri, text }: Analysis): (statement: Statement) => string {
  const counts = new Map<string, number>();
  return ({ name, span }) => {
    const key = name ?? String(text.slice(0, span.start).split('\n').length);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${uri} ${key} ${counts.get(key) ?? 0}`;
  };
}

function notesOf(trace: Valued['trace'], digits: number): string[] {
  const basis = basisOf(trace.fact) === 'assumed' ? describeBasis(trace.fact, digits) : undefined;
  const remarks = walkTrace(trace).flatMap(({ call }) => call?.notes ?? []);
  return [...(basis ? [`${basis[0].toUpperCase()}${basis.slice(1)}.`] : []), ...new Set(remarks)];
}

/** Where a drawn value without a handle of its own comes from. */
function originOf(source: SourceText, exhibit: Exhibit, { handles, pictures, parts }: Item): string[] {
  const { trace, ink, name } = exhibit;
  const isOperands = (handle: Item['handles'][number]) =>
    handle.kind === 'point' ? handle.ink !== ink && parts.length > 0 : parts.length > 0;
  if (!trace || pictures.length === 0 || !handles.every(isOperands)) return [];
  const spelling = source.spelling(trace.span);
  const isElsewhere = trace.fact.status === 'known' && trace.fact.files && trace.operands.length === 0;
  if (isElsewhere) return [`It comes from ${spelling}, in another file.`];
  return spelling === name ? [] : [`Computed from ${spelling}`];
}

function readsClock(source: SourceText, root: Trace): boolean {
  for (const { trace } of source.influences(root)) {
    const value = valueIn(trace);
    const formula = value?.kind === 'function' ? value.formula : undefined;
    if (trace.call?.callable.name === 'clock') return true;
    if (formula && freeNames(formula.body).some(({ name }) => name === 'clock')) return true;
  }
  return false;
}
