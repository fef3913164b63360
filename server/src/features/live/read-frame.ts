import type { Analysis } from '../../analysis/analysis';
import type { BuiltIns } from '../../analysis/built-ins';
import { Code } from '../../flow/code';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import { FrameValues } from '../../flow/live/frame-values';
import { findPausedLine, type PausePosition } from '../../flow/live/paused-line';
import { Stop } from '../../flow/live/stop';
import type { DebugVariable, LiveParams, Pause } from '../../protocol/debugger';
import { blankCommentsAndStrings } from '../../source/comments';
import { FrameReader, parsePath, pathsIn, spellPath, traitsOf, Unreadable, VariableTree } from '../../source/debugger';
import type { AskAdapter, Finding, Path } from '../../source/debugger';
import { evaluateWatch, watchResultOf, type WatchResult } from './watch-result';

/** Which variables to read from a frame, as worked out from the paused file's text. */
export interface Plan {
  readonly builtIns: BuiltIns;
  readonly implicitThis: boolean;
  /** Undefined where the frame cannot be placed in the text. */
  readonly stop?: Stop;
  /** The text is no longer that of the running program. */
  readonly isOutdated?: boolean;
  /** What the paused function names, in its math comments and then in its code. */
  readonly paths: readonly Path[];
  /** One of those is a variable of the file's top level, or one imported from the project. */
  readonly namesModule?: boolean;
}

export interface FrameReading {
  readonly values: FrameValues;
  readonly watches: ReadonlyMap<string, WatchResult>;
  /** The paths to offer in the panel. */
  readonly locals: readonly Path[];
  readonly closed: readonly string[];
  readonly notice?: string;
}

export function planOf(analysis: Analysis, position: PausePosition): Plan {
  const { code, language, text } = analysis;
  const { builtIns } = analysis.scopeAt(0);
  if (!(code instanceof Code) || language === 'gmath') return { builtIns, implicitThis: true, paths: [] };
  const { implicitThis } = code.program.rules;
  const stop = Stop.of(code, position);
  if (!stop) return { builtIns, implicitThis, paths: [], isOutdated: !findPausedLine(text, language, position) };
  const blanked = blankCommentsAndStrings(text, language);
  const texts = [
    ...analysis.entries.within(stop.extent).flatMap((entry) => (stop.owns(entry.span.start) ? [entry.text] : [])),
    ...stop.body.pieces.map(({ span }) => blanked.slice(span.start, span.end)),
  ];
  const paths = pathsIn(texts.join('\n'));
  const { root, file } = code.program.main;
  const imported = file.imports.flatMap(({ source, names = [] }) => (source.startsWith('.') ? names : []));
  const isOfModule = ([head]: Path) =>
    (root.entries.get(head) ?? []).some(({ kind }) => kind === 'variable') ||
    imported.some(({ local }) => local === head);
  return { builtIns, implicitThis, stop, paths, namesModule: paths.some(isOfModule) };
}

/** The watches come first, since the reading may be cut short. */
export async function readFrame(plan: Plan, pause: Pause, wishes: LiveParams, ask: AskAdapter): Promise<FrameReading> {
  const { builtIns, implicitThis, stop } = plan;
  const tree = new VariableTree(ask, traitsOf(pause.debugger));
  const needsModule = plan.namesModule === true || wishes.watches.length > 0;
  let reader: FrameReader;
  try {
    reader = await FrameReader.open(tree, {
      vocabulary: builtIns.vocabulary,
      vocabularyFor,
      implicitThis,
      needsModule,
      opened: wishes.opened,
    });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const notice = `The frame ${error.message}.`;
    const watches = new Map(wishes.watches.map((watch) => [watch, { trouble: notice }]));
    return { values: new FrameValues(new Map()), watches, locals: [], closed: [], notice };
  }

  for (const path of [...wishes.watches.flatMap(pathsIn), ...plan.paths]) await reader.read(path);
  const candidates = wishes.listsLocals ? await reader.candidates() : [];
  for (const path of candidates) if (!reader.findings.has(spellPath(path))) await reader.read(path);

  const unset = (finding: Finding): Finding =>
    stop?.isUnset(finding.path[0]) ? { path: finding.path.slice(0, 1), trouble: 'is not set yet' } : finding;
  const values = new FrameValues(new Map([...reader.findings].map(([key, finding]) => [key, unset(finding)])));
  const watches = new Map<string, WatchResult>();
  for (const watch of wishes.watches) {
    const own = evaluateWatch(watch, values, builtIns);
    const isUnset = pathsIn(watch).some(([head]) => stop?.isUnset(head));
    // Where the Watch view has run the very expression, its answer is the program's own.
    const row = isUnset || (parsePath(watch) && 'value' in own) ? undefined : rowOf(watch, pause.evaluated);
    watches.set(watch, row ? watchResultOf(await reader.readRow(row.variable, row.steps)) : own);
  }
  return { values, watches, locals: candidates, closed: [...reader.closed], notice: tree.interruption };
}

function rowOf(watch: string, evaluated: readonly DebugVariable[]) {
  for (const variable of evaluated) {
    const rest = watch.startsWith(variable.name) ? watch.slice(variable.name.length) : undefined;
    const path = rest !== undefined && /^([.[]|$)/.test(rest) ? parsePath(`row${rest}`) : undefined;
    if (path) return { variable, steps: path.slice(1) };
  }
  return undefined;
}
