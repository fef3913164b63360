import type { Analysis } from '../../analysis/analysis';
import { basisOf, type Known } from '../../language/fact';
import { overlaps, type Span } from '../../language/span';
import { valueOf, walkTrace, type Trace } from '../../language/trace';
import { freeNames } from '../../language/tree';
import type { Item, Scene } from '../../protocol/scene';
import { describeBasis } from '../reading/basis';
import { isCameraName, isProjectionName, isViewName } from '../reading/names';
import { withAssumedAspect } from './assumed-aspect';
import { Exhibit } from './exhibit';
import { finalStates, knownParts, positionSetBy } from './final-states';
import { numberHandles } from './handles';
import { itemOf, newWorkshop } from './item';
import { cameraOf } from './pictures/cameras';
import { SourceText } from './source-text';
import { statementsAt, type Statement } from './statements';
import { surroundingsOf } from './surroundings';

/** More would be a tangle, and slow to follow a drag. */
export const MAX_ITEMS = 40;

/** In a longer selection, objects are not followed from line to line. */
const MAX_FOLLOWED_LINES = 400;
const MAX_QUOTED_LENGTH = 100;

export interface Wanted {
  readonly selections: readonly Span[];
  readonly pins: readonly Span[];
}

interface Valued extends Statement {
  readonly trace: Trace & { readonly fact: Known };
}

/** What the panel shows of one document: its pinned values, then those at the cursors. */
export function sceneOf(written: Analysis, { selections, pins }: Wanted, digits: number): Scene {
  const asked = [...pins, ...selections].flatMap((span) => statementsAt(written, span));
  const analysis = withAssumedAspect(written, asked);
  const source = new SourceText(analysis);
  const pinned = pins.flatMap((pin) => pinnedStatement(analysis, pin) ?? []);
  const selected = selections.flatMap((span) => selectedStatements(analysis, span));
  const [pinKeys, selectedKeys] = [pinned, selected].map((statements) => new Set(statements.map(keyOf)));
  const valued = [...pinned, ...selected.filter((statement) => !pinKeys.has(keyOf(statement)))].filter(isValued);
  const shown = [...new Map(valued.map((statement) => [keyOf(statement), statement])).values()].slice(0, MAX_ITEMS);

  const exhibits = shown.map(({ name, trace, mayChange }) => {
    const workshop = { ...newWorkshop(analysis.evaluationAt(trace.span.start), digits, source), mayChange };
    return new Exhibit(name ?? source.spelling(trace.span), trace.fact.value, trace, workshop);
  });
  const surroundings = surroundingsOf(exhibits);
  for (const { workshop } of exhibits) workshop.surroundings = surroundings;
  const main = mainOf(exhibits.filter((_, index) => selectedKeys.has(keyOf(shown[index]))));
  const nextId = identifier(analysis);
  const { uri } = analysis;
  const items = shown.map((statement, index): Item => {
    const [{ trace, span, pin }, exhibit] = [statement, exhibits[index]];
    const item = itemOf(exhibit, nextId(statement), basisOf(trace.fact));
    return {
      ...item,
      handles: [...item.handles, ...numberHandles(source, trace, exhibit.name)],
      notes: [...notesOf(trace, digits), ...item.notes, ...originOf(source, statement, exhibit, item)],
      isMain: exhibit === main || undefined,
      source: {
        place: { uri, start: span.start, end: span.end },
        pin: { uri, start: pin.start, end: pin.end },
        pinned: pinKeys.has(keyOf(statement)),
        selected: selectedKeys.has(keyOf(statement)),
      },
    };
  });
  const surplus = valued.length > MAX_ITEMS ? `Only the first ${MAX_ITEMS} values are shown.` : undefined;
  return {
    items,
    trouble: selected.some(isValued) ? (surplus ?? missingCameraPart(selected)) : selected.at(-1)?.trouble,
    hasClock: shown.some(({ trace }) => readsClock(source, trace)),
  };
}

/** On a cursor's line, a value is shown as it is written, and only a call without one stands for what it changes. */
function selectedStatements(analysis: Analysis, selection: Span): Statement[] {
  const statements = statementsAt(analysis, selection);
  const isCursor = selection.start === selection.end;
  if ((isCursor && statements.every(isValued)) || statements.length > MAX_FOLLOWED_LINES) return statements;
  const final = finalStates(analysis, statements);
  if (!isCursor) return final.flatMap((each) => [each, ...knownParts(analysis, each)]);
  return final.map((each) => (each.trace && !isValued(each) && positionSetBy(analysis.text, each.trace)) || each);
}

/** Nothing once a pin no longer touches a statement. */
function pinnedStatement(analysis: Analysis, pin: Span): Statement | undefined {
  const statement = selectedStatements(analysis, pin).findLast(({ span }) => overlaps(span, pin));
  return statement && { ...statement, pin };
}

/** The last value of the camera of which most is known. */
function mainOf(exhibits: readonly Exhibit[]): Exhibit | undefined {
  const withFrustum = exhibits.filter((exhibit) => cameraOf(exhibit)?.frustum);
  return (
    withFrustum.findLast((exhibit) => cameraOf(exhibit)?.isPlaced) ?? withFrustum.at(-1) ?? exhibits.findLast(cameraOf)
  );
}

/** A picture that lacks its camera would not say so by itself. */
function missingCameraPart(statements: readonly Statement[]): string | undefined {
  const isPart = (name: string) => isViewName(name) || isProjectionName(name) || isCameraName(name);
  const missing = statements.find(({ name, trouble }) => name !== undefined && trouble && isPart(name));
  return missing && `${missing.name ?? ''} is not drawn. ${missing.trouble ?? ''}`;
}

function isValued(statement: Statement): statement is Valued {
  const value = statement.trace && valueOf(statement.trace);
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
function originOf(source: SourceText, statement: Statement, exhibit: Exhibit, item: Item): string[] {
  if (statement.isFinalState) return [`As it is after ${shortened(source.spelling(statement.span))}`];
  const { handles, pictures, parts } = item;
  const { trace, ink, name } = exhibit;
  const isOperands = (handle: Item['handles'][number]) =>
    handle.kind === 'point' ? handle.ink !== ink && parts.length > 0 : parts.length > 0;
  if (!trace || pictures.length === 0 || !handles.every(isOperands)) return [];
  const spelling = source.spelling(trace.span);
  const isElsewhere = trace.fact.status === 'known' && trace.fact.files && trace.operands.length === 0;
  if (isElsewhere) return [`It comes from ${spelling}, in another file.`];
  return spelling === name ? [] : [`Computed from ${shortened(spelling)}`];
}

function shortened(code: string): string {
  const characters = Array.from(code);
  return characters.length > MAX_QUOTED_LENGTH ? `${characters.slice(0, MAX_QUOTED_LENGTH - 1).join('')}…` : code;
}

function readsClock(source: SourceText, root: Trace): boolean {
  for (const { trace } of source.influences(root)) {
    const value = valueOf(trace);
    const formula = value?.kind === 'function' ? value.formula : undefined;
    if (trace.call?.callable.name === 'clock') return true;
    if (formula && freeNames(formula.body).some(({ name }) => name === 'clock')) return true;
  }
  return false;
}
