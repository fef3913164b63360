import type { CodeLens, InlayHint } from 'vscode-languageserver';
import { partsOf } from '../analysis/parts';
import { findHints, type Hint } from '../features/hints';
import { findRuns, lensOf, type Lens } from '../features/lenses';
import { trialHints } from '../features/trial/hints';
import type { Span } from '../language/span';
import { COMMANDS } from '../protocol/commands';
import type { OpenFile } from './open-file';
import type { RequestContext, Session } from './session';
import { experimentIn, triedAnalysis } from './trial';

/** Inlay hints and code lenses. */
export function serveResults(session: Session): void {
  session.connection.languages.inlayHint.on(async ({ textDocument: { uri }, range }, token) => {
    const hints = await session.askInParts(
      'inlay hints',
      uri,
      {
        postpones: session.capabilities.workspace?.inlayHint?.refreshSupport ? 'inView' : undefined,
        parts(context) {
          const { analysis, file, settings } = context;
          const isWanted = settings.results !== 'lenses' || experimentIn(session, context) !== undefined;
          return isWanted ? partsOf(analysis, file.spanOf(range)) : [];
        },
        answer: (part, context) =>
          hintsIn(session, context, part).map(({ offset, label, tooltip }): [number, InlayHint] => [
            offset,
            { position: context.file.text.positionAt(offset), label, tooltip, paddingLeft: true },
          ]),
      },
      token,
    );
    return hints && [...new Map(hints).values()];
  });

  session.connection.onCodeLens(({ textDocument: { uri } }, token) =>
    session.askInParts(
      'code lenses',
      uri,
      {
        postpones: session.capabilities.workspace?.codeLens?.refreshSupport ? 'anywhere' : undefined,
        parts: ({ analysis, settings }) => (settings.results === 'hints' ? [] : findRuns(analysis)),
        answer(run, context) {
          const { file, settings } = context;
          const lens = lensOf(triedAnalysis(session, context), run, settings.significantDigits);
          return lens ? toCodeLenses(file, lens, session.hasCommands) : [];
        },
      },
      token,
    ),
  );
}

/** Of two hints at one offset, the later is shown. A trial's hints ignore the setting, since they have no form as lenses. */
function hintsIn(session: Session, context: RequestContext, part: Span): Hint[] {
  const { results, significantDigits } = context.settings;
  const experiment = experimentIn(session, context);
  return [
    ...(results === 'lenses' ? [] : findHints(experiment?.tried ?? context.analysis, part, significantDigits)),
    ...(experiment ? trialHints(experiment, part, significantDigits) : []),
  ];
}

function toCodeLenses(file: OpenFile, { offset, subject, reading, copy }: Lens, hasCommands: boolean): CodeLens[] {
  const range = file.rangeOf({ start: offset, end: offset });
  // A lens title renders `$(name)` as an icon.
  const title = reading.replaceAll('$(', '\\$(');
  if (!hasCommands) return [{ range, command: { title: reading, command: '' } }];
  return [
    {
      range,
      command: { title, command: COMMANDS.visualize, arguments: [file.text.uri, file.text.positionAt(subject)] },
    },
    { range, command: { title: 'Copy', command: COMMANDS.copy, arguments: [copy] } },
  ];
}
