import { Live } from '../features/live';
import { ADAPTER_REQUEST, CAPTURE_REQUEST, EXPRESSION_REQUEST, LIVE_REQUEST } from '../protocol/requests';
import type { AdapterQuestion } from '../protocol/debugger';
import { expressionOfRows } from '../source/debugger';
import type { Session } from './session';

/** Values from a paused debugger. The client puts our questions to it. */
export function serveDebugger(session: Session): void {
  const { connection } = session;
  const live = new Live((uri) => session.refresh(uri));
  connection.onRequest(EXPRESSION_REQUEST, ({ rows }) => expressionOfRows(rows));
  connection.onRequest(CAPTURE_REQUEST, async () => (await live.capture()) ?? null);
  connection.onRequest(LIVE_REQUEST, async (parameters) => {
    const pause = parameters.pause?.id;
    const ask = (question: AdapterQuestion) => connection.sendRequest(ADAPTER_REQUEST, { pause, question });
    return (await live.update(parameters, async (uri) => session.fileOf(uri)?.document(), ask)) ?? null;
  });
}
