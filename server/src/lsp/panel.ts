import type { Analysis } from '../analysis/analysis';
import { labelNotYetRun } from '../features/live/not-yet-run';
import { sceneOf } from '../features/scene';
import { draggedTexts } from '../features/scene/drag';
import { sceneOfText } from '../features/scene/typed-value';
import type { SceneParams, SceneResult } from '../protocol/panel';
import { DRAG_REQUEST, SCENE_REQUEST, TEXT_SCENE_REQUEST } from '../protocol/requests';
import type { SourceRange } from '../protocol/scene';
import { readSettings } from '../protocol/settings';
import type { Session } from './session';

export function servePanel(session: Session): void {
  const { connection } = session;
  connection.onRequest(SCENE_REQUEST, (parameters) => sceneAcrossDocuments(session, parameters));
  connection.onRequest(DRAG_REQUEST, ({ handle, gesture }) => draggedTexts(handle, gesture));
  connection.onRequest(TEXT_SCENE_REQUEST, async ({ text, uri, settings }) => {
    const ofDocument = await session.ask('scene', uri ?? '', (context) => ({
      ...context.settings,
      engine: context.analysis.engine.id,
    }));
    return sceneOfText(text, ofDocument ?? readSettings(settings));
  });
}

async function sceneAcrossDocuments(session: Session, parameters: SceneParams): Promise<SceneResult> {
  const { selections, pins, clockSeconds } = parameters;
  const uris = [...new Set([...pins, ...selections].map(({ uri }) => uri))];
  const answers = await Promise.all(
    uris.map((uri) =>
      session.ask('scene', uri, ({ analysis, file, settings }) => {
        const here = (places: readonly SourceRange[]) =>
          places.filter((place) => place.uri === uri).map((place) => file.fromEditor(place));
        const wanted = { selections: here(selections), pins: here(pins) };
        const scene = sceneOf(atTime(analysis, clockSeconds), wanted, settings.significantDigits);
        return { scene: labelNotYetRun(analysis, scene), document: { uri, version: file.text.version } };
      }),
    ),
  );
  const known = answers.filter((answer) => answer !== null);
  return {
    scene: {
      items: known.flatMap(({ scene }) => scene.items),
      trouble: known.find(({ scene }) => scene.trouble)?.scene.trouble,
      hasClock: known.some(({ scene }) => scene.hasClock),
    },
    versions: known.map(({ document }) => document),
  };
}

/** While the clock is paused, the same analysis must answer again: coarse pictures keep their progress with it. */
const paused = new WeakMap<Analysis, Analysis>();

function atTime(analysis: Analysis, clockSeconds: number): Analysis {
  const timed = (clockSeconds === 0 ? analysis : (paused.get(analysis) ?? analysis)).atTime(clockSeconds);
  paused.set(analysis, timed);
  return timed;
}
