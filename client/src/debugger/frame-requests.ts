import type { AdapterAnswer, AdapterQuestion } from '../../../server/src/protocol/debugger';

/** Some debug adapters, such as Godot's, never answer a request that they do not support. */
export const TIMEOUT_MILLISECONDS = 4000;

export const RESUMED: AdapterAnswer = { error: 'The program has run on.', isFinal: true };
const TIMED_OUT: AdapterAnswer = { error: 'The debugger did not answer in time.', isFinal: true };

export interface Adapter {
  customRequest(command: string, parameters: object): PromiseLike<unknown>;
}

/** Sends a debug adapter requests about one frame of one stop, and caches the answers. It sends none after the program resumes. */
export class FrameRequests {
  private readonly answers = new Map<string, Promise<AdapterAnswer>>();

  constructor(
    private readonly adapter: Adapter,
    private readonly frameId: number,
    private readonly isPaused: () => boolean,
    /** Told when an answer comes after its wait has timed out. Asking again then gives it at once. */
    private readonly onLateAnswer: () => void,
  ) {}

  async ask(question: AdapterQuestion): Promise<AdapterAnswer> {
    if (!this.isPaused()) return RESUMED;
    const key = JSON.stringify(question);
    const pending = this.answers.get(key) ?? this.send(question);
    this.answers.set(key, pending);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<AdapterAnswer>((resolve) => {
      timer = setTimeout(() => resolve(TIMED_OUT), TIMEOUT_MILLISECONDS);
    });
    const answer = await Promise.race([pending, timeout]);
    clearTimeout(timer);
    if (answer === TIMED_OUT) void pending.then(() => this.isPaused() && this.onLateAnswer());
    // Adapters reuse variable references after a resume, so a late answer may be about another variable.
    return this.isPaused() ? answer : RESUMED;
  }

  private async send({ command, ...parameters }: AdapterQuestion): Promise<AdapterAnswer> {
    const { frameId } = this;
    const context = { scopes: { frameId }, variables: {}, evaluate: { frameId, context: 'hover' } }[command];
    try {
      return (await this.adapter.customRequest(command, { ...parameters, ...context })) ?? {};
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }
}
