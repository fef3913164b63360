import { Analysis } from '../../analysis/analysis';
import type { MathDocument } from '../../analysis/document';
import { sheetSnapshot } from '../../analysis/sheet';
import type { PausePosition } from '../../flow/live/paused-line';
import type { Capture, LiveParams, LiveResult, Pause } from '../../protocol/debugger';
import { readSettings } from '../../protocol/settings';
import { traitsOf, type AskAdapter } from '../../source/debugger';
import { captureFrame } from './capture';
import { localsOf } from './locals';
import { planOf, readFrame } from './read-frame';
import { readRotations } from './rotations';
import { Watches } from './watches';

const CODE_CHANGED = 'The code has changed since the program loaded it, so its comments get no live values.';
/** Few digits, since the list of locals only has to tell them apart. */
const LIST_DIGITS = 4;

/** Follows a debugger from stop to stop, and attaches each paused frame to its document. */
export class Live {
  private session: string | undefined;
  private watches = new Watches();
  private attached: { readonly document: MathDocument; readonly pause: number } | undefined;
  private latest: LiveParams | undefined;

  /** `onChange` is told of each document whose answers now differ. */
  constructor(private readonly onChange: (uri: string) => void) {}

  /** Resolves to undefined where a later update has overtaken this one. */
  async update(
    parameters: LiveParams,
    documentOf: (uri: string) => Promise<MathDocument | undefined>,
    ask: AskAdapter,
  ): Promise<LiveResult | undefined> {
    const { session, pause, watches, listsLocals } = (this.latest = parameters);
    if (session !== this.session) [this.session, this.watches] = [session, new Watches()];
    if (pause?.id !== this.attached?.pause) this.detach();
    if (!pause) return { items: this.watches.stale(watches), readings: [] };

    const document = pause.uri === undefined ? undefined : await documentOf(pause.uri);
    const settings = document?.settings ?? readSettings(parameters.settings);
    const isAsked = listsLocals || watches.length > 0;
    if (isAsked) document?.readAnyCode();
    const position = whereaboutsOf(pause);
    const plan =
      (await document?.answer((analysis) => planOf(analysis, position))) ??
      planOf(new Analysis(sheetSnapshot('', settings)), position);
    // With no panel, watch or math in the paused function, the debugger is asked nothing.
    if (!isAsked && !plan.stop) return { items: [], readings: [] };

    const reading = await readFrame(plan, pause, parameters, ask);
    if (this.latest !== parameters) return undefined;
    if (document) {
      document.setFrame({ ...position, values: reading.values });
      this.attached = { document, pause: pause.id };
      this.onChange(document.uri);
    }
    const { convention } = plan.builtIns.vocabulary;
    const scope = plan.stop?.functionName ?? pause.name;
    const line = plan.stop?.line ?? pause.line;
    const items = this.watches.record({
      scope,
      line,
      convention,
      digits: settings.significantDigits,
      byWatch: reading.watches,
    });
    const readings = (await document?.answer(readRotations)) ?? [];
    const frame = {
      title: `${scope}, line ${line}`,
      locals: localsOf(reading, convention, LIST_DIGITS),
      closed: reading.closed,
      canCapture: plan.stop?.functionName !== undefined,
      notice: reading.notice ?? (plan.isOutdated ? CODE_CHANGED : undefined),
    };
    return this.latest === parameters ? { items, readings, frame } : undefined;
  }

  async capture(): Promise<Capture | undefined> {
    return this.attached?.document.answer(captureFrame);
  }

  private detach(): void {
    const { document } = this.attached ?? {};
    this.attached = undefined;
    document?.setFrame(undefined);
    if (document) this.onChange(document.uri);
  }
}

function whereaboutsOf({ versions, line, column, isMidLine, debugger: type }: Pause): PausePosition {
  const texts = versions ? [versions.loaded, ...(traitsOf(type).keepsCode ? [] : [versions.saved])] : [];
  return { texts, line, column, isMidLine };
}
