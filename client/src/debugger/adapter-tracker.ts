import type * as vscode from 'vscode';
import type { DebugVariable } from '../../../server/src/protocol/debugger';

export interface StackFrame {
  readonly id: number;
  readonly name: string;
  readonly line: number;
  readonly column: number;
  readonly source?: Source;
}

interface Source {
  readonly path?: string;
  readonly sourceReference?: number;
}

/** The parts of the Debug Adapter Protocol's requests, responses and events that we watch. */
interface Message {
  readonly seq: number;
  readonly command?: string;
  readonly event?: string;
  readonly request_seq?: number;
  readonly success?: boolean;
  readonly arguments?: {
    readonly threadId?: number;
    readonly frameId?: number;
    readonly startFrame?: number;
    readonly variablesReference?: number;
    readonly expression?: string;
    readonly context?: string;
  };
  readonly body?: Partial<DebugVariable> & {
    readonly reason?: string;
    readonly threadId?: number;
    readonly allThreadsStopped?: boolean;
    readonly stackFrames?: readonly StackFrame[];
    readonly variables?: readonly DebugVariable[];
    readonly result?: string;
    readonly source?: Source;
  };
}

export interface PausedFrame extends StackFrame {
  readonly threadId: number;
  readonly isMidLine: boolean;
}

export interface Listener {
  onChange(): void;
  /** The adapter has evaluated an expression of the Watch view. */
  onEvaluate(expression: string): void;
  onLoad(path: string): void;
}

const RESUMING = /^(continue|next|step(In|Out|Back)|reverseContinue|goto|restart(Frame)?|terminate|disconnect)$/;
const AT_LINE_START = /^(breakpoint|function breakpoint|entry|goto)$/;

/** Records the state of one debug session from the messages between the editor and its adapter. It sends none itself. */
export class AdapterTracker implements vscode.DebugAdapterTracker {
  /** Incremented whenever values that were read earlier may have changed. */
  revision = 0;
  /** By id, the frames listed since the last stop. Adapters reuse ids, so older frames are dropped. */
  private frames = new Map<number, PausedFrame>();
  private readonly requests = new Map<number, Message>();
  private readonly rows = new Map<number, { readonly row: DebugVariable; readonly parent?: number }>();
  private readonly evaluations = new Map<number, Map<string, DebugVariable>>();
  private stop: Message['body'];
  /** The last request to resume, with the frames to restore if it fails. */
  private resumption: { readonly request: Message; readonly frames: AdapterTracker['frames'] } | undefined;
  /** The top frames of this stop and of the one before. */
  private top: StackFrame | undefined;
  private topBefore: StackFrame | undefined;

  constructor(private readonly listener: Listener) {}

  /** Returns undefined unless the program is paused in that frame. */
  frameOf(id: number, threadId: number): PausedFrame | undefined {
    const frame = this.frames.get(id);
    return frame?.threadId === threadId ? frame : undefined;
  }

  evaluatedIn(frameId: number): DebugVariable[] {
    return [...(this.evaluations.get(frameId)?.values() ?? [])];
  }

  /** The path of rows from a top-level variable or watch down to the row with this `variablesReference`. */
  rowsDownTo(reference: number | undefined): DebugVariable[] {
    const rows: DebugVariable[] = [];
    let found = this.rows.get(reference ?? 0);
    for (; found && !rows.includes(found.row); found = this.rows.get(found.parent ?? 0)) rows.unshift(found.row);
    return rows;
  }

  onWillReceiveMessage(request: Message): void {
    if (request.command === undefined || request.request_seq !== undefined) return;
    if (!RESUMING.test(request.command)) return void this.requests.set(request.seq, request);
    this.resumption = { request, frames: this.frames };
    this.invalidateStop();
  }

  onDidSendMessage(message: Message): void {
    const { event, body, request_seq: seq = -1, success } = message;
    const request = this.requests.get(seq);
    this.requests.delete(seq);
    if (request && success) this.recordResponse(request, body ?? {});
    else if (success === false && seq === this.resumption?.request.seq) this.invalidateValues(this.resumption.frames);
    else if (event === 'continued' || event === 'terminated') this.invalidateStop();
    else if (event === 'invalidated') this.invalidateValues(this.frames);
    else if (event === 'loadedSource' && body?.source?.path !== undefined) this.listener.onLoad(body.source.path);
    else if (event === 'stopped') {
      [this.stop, this.topBefore] = [body, this.top];
      const others = [...this.frames].filter(
        ([, { threadId }]) => !body?.allThreadsStopped && threadId !== body?.threadId,
      );
      this.invalidateStop(new Map(others));
    }
  }

  onWillStopSession(): void {
    this.invalidateStop();
  }

  private recordResponse({ command, arguments: asked = {} }: Message, body: NonNullable<Message['body']>): void {
    const { threadId = 0, frameId, startFrame = 0, expression, context } = asked;
    if (command === 'stackTrace') {
      for (const [position, frame] of (body.stackFrames ?? []).entries()) {
        const isTop = startFrame + position === 0 && threadId === (this.stop?.threadId ?? threadId);
        if (isTop) this.top = frame;
        this.frames.set(frame.id, { ...frame, threadId, isMidLine: !isTop || this.isMidLine(frame) });
      }
      this.listener.onChange();
    } else if (command === 'variables') {
      for (const row of body.variables ?? []) this.keepRow(row, asked.variablesReference);
    } else if (context === 'watch' && frameId !== undefined && expression !== undefined) {
      const { result = '', variablesReference = 0 } = body;
      const row = { ...body, name: expression, value: result, variablesReference };
      this.keepRow(row, undefined);
      this.evaluations.set(
        frameId,
        (this.evaluations.get(frameId) ?? new Map<string, DebugVariable>()).set(expression, row),
      );
      this.listener.onEvaluate(expression);
    } else if (context === 'repl' || command === 'setVariable' || command === 'setExpression')
      this.invalidateValues(this.frames);
  }

  /** Whether part of the frame's line may have run: after a step that returned from a call, or that stayed on its line. */
  private isMidLine({ name, line }: StackFrame): boolean {
    const reason = this.stop?.reason ?? '';
    const isOtherLine = name === this.topBefore?.name && line !== this.topBefore.line;
    return reason === 'step'
      ? !isOtherLine || this.resumption?.request.command === 'stepOut'
      : !AT_LINE_START.test(reason);
  }

  private keepRow(row: DebugVariable, parent: number | undefined): void {
    if (row.variablesReference > 0 && !this.rows.has(row.variablesReference))
      this.rows.set(row.variablesReference, { row, parent });
  }

  /** Drops what is known of the last stop. Pending requests go too, since their answers would be about that stop. */
  private invalidateStop(frames = new Map<number, PausedFrame>()): void {
    this.requests.clear();
    this.rows.clear();
    this.invalidateValues(frames);
  }

  private invalidateValues(frames: AdapterTracker['frames']): void {
    this.frames = frames;
    this.evaluations.clear();
    this.revision++;
    this.listener.onChange();
  }
}
