import { makeOffer } from '../features/convert/offer';
import { describeSceneFile } from '../features/convert/scene-file';
import { whichConvention } from '../features/convert/which-convention';
import { CONVENTION_REQUEST, CONVERT_REQUEST, SCENE_FILE_REQUEST } from '../protocol/requests';
import type { Session } from './session';

/** Conversions work in any document, and on none: what the server has not been sent comes with the request. */
export function serveConversions(session: Session): void {
  const { connection } = session;
  connection.onRequest(CONVERT_REQUEST, (parameters) =>
    session.guard('convert', async () => makeOffer(parameters, await session.fileOf(parameters.uri ?? '')?.document())),
  );
  connection.onRequest(CONVENTION_REQUEST, whichConvention);
  connection.onRequest(SCENE_FILE_REQUEST, (parameters) => describeSceneFile(parameters) ?? null);
}
