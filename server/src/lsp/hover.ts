import { engineStatus } from '../features/engine';
import { givenFor } from '../features/given';
import { findHover } from '../features/hover';
import { withoutImages } from '../features/hover/markdown';
import { ENGINE_REQUEST, GIVEN_REQUEST } from '../protocol/requests';
import type { Session } from './session';
import { triedAnalysis } from './trial';

/** The hover, and the requests behind its links. */
export function serveHover(session: Session): void {
  const { connection } = session;

  connection.onHover(({ textDocument: { uri }, position }) =>
    session.ask('hover', uri, (context) => {
      const { file, settings } = context;
      const hover = findHover(triedAnalysis(session, context), file.text.offsetAt(position), {
        settings,
        hasCommands: session.hasCommands,
        isReported: ({ comment }) => file.typed.includes(comment),
      });
      if (!hover) return undefined;
      const value = session.hasCommands ? hover.markdown : withoutImages(hover.markdown);
      return { range: file.rangeOf(hover.span), contents: { kind: 'markdown' as const, value } };
    }),
  );

  connection.onRequest(ENGINE_REQUEST, ({ uri }) =>
    session.ask('engine', uri, ({ analysis }) => engineStatus(analysis)),
  );

  connection.onRequest(GIVEN_REQUEST, (place) =>
    session.ask('given', place.uri, ({ analysis }) => givenFor(analysis, place)),
  );
}
