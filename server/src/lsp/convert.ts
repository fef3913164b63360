import { makeOffer } from '../features/convert/offer';
import { describeSceneFile } from '../features/convert/scene-file';
import { whichConvention } from '../features/convert/which-convention';
import { CONVENTION_REQUEST, CONVERT_REQUEST, SCENE_FILE_REQUEST } from '../protocol/requests';
import type { Session } from './session';

/** Conversions work in any document, and on none: what the server has not been sent comes with the request. */
export function serveConversions(session: Session): void {
  const { connection } = session;
  connection.onRequest(CONVERT_REQUEST, async (parameters) => {
    const { uri } = parameters;
    const isOurs = uri !== undefined && (await session.fileOf(uri)?.document()) !== undefined;
    return isOurs
      ? session.ask('convert', uri, ({ analysis }) => makeOffer(parameters, analysis))
      : makeOffer(parameters);
  });
  connection.onRequest(CONVENTION_REQUEST, whichConvention);
  connection.onRequest(SCENE_FILE_REQUEST, (parameters) => describeSceneFile(parameters) ?? null);
}
