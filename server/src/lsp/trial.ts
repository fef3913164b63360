import { Experiment, viewOf } from '../features/trial';
import { saveInputs } from '../features/trial/save';
import { Trial } from '../flow/trial';
import type { SavedInputs, TrialView, TriedFunction } from '../protocol/trial';
import { END_TRIAL_REQUEST, FUNCTION_REQUEST, SAVE_TRIAL_REQUEST, TRIAL_REQUEST } from '../protocol/requests';
import type { RequestContext, Session } from './session';

/** The one function that each editor is trying. */
const current = new WeakMap<Session, TriedFunction>();

export function serveTrials(session: Session): void {
  const { connection } = session;

  connection.onRequest(FUNCTION_REQUEST, async ({ uri, start }) => {
    await readAnyCode(session, uri);
    return session.ask('function', uri, ({ analysis: { code } }) => code && Trial.at(code, start)?.id);
  });

  connection.onRequest(TRIAL_REQUEST, async (parameters) => {
    const { uri, id, setup } = parameters;
    makeCurrent(session, { uri, id, setup: { inputs: setup.inputs, written: setup.written, turns: setup.turns } });
    await readAnyCode(session, uri);
    return session.ask('trial', uri, ({ analysis, file, settings }): TrialView | undefined => {
      const experiment = Experiment.of(analysis, parameters);
      const selection = parameters.selection && file.fromEditor(parameters.selection);
      const wanted = { ...parameters, selection, pins: parameters.pins.map((pin) => file.fromEditor(pin)) };
      return experiment && { ...viewOf(experiment, wanted, settings.significantDigits), version: file.text.version };
    });
  });

  connection.onRequest(END_TRIAL_REQUEST, () => makeCurrent(session, undefined));

  connection.onRequest(SAVE_TRIAL_REQUEST, (tried) =>
    session.ask('saving inputs', tried.uri, ({ analysis, file }): SavedInputs | undefined => {
      const experiment = Experiment.of(analysis, tried);
      return experiment && { ...saveInputs(experiment), version: file.text.version };
    }),
  );
}

/** The trial that is under way in this document, if one is. */
export function experimentIn(session: Session, { analysis }: RequestContext): Experiment | undefined {
  const tried = current.get(session);
  return tried?.uri === analysis.uri ? Experiment.of(analysis, tried) : undefined;
}

/** The document as it reads with the trial that is under way. Problems and edits go by the text alone, and never use this. */
export function triedAnalysis(session: Session, context: RequestContext): RequestContext['analysis'] {
  return experimentIn(session, context)?.tried ?? context.analysis;
}

/** Trying a function has its file analysed even if that has no engine and no math comment. */
async function readAnyCode(session: Session, uri: string): Promise<void> {
  (await session.fileOf(uri)?.document())?.readAnyCode();
}

function makeCurrent(session: Session, tried: TriedFunction | undefined): void {
  if (JSON.stringify(tried) === JSON.stringify(current.get(session))) return;
  if (tried) current.set(session, tried);
  else current.delete(session);
  session.refresh();
}
