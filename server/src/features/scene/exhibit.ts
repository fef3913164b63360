import type { Convention } from '../../conventions/engines';
import { callFunction } from '../../language/call';
import { display } from '../../language/display';
import type { Evaluation } from '../../language/evaluation';
import type { Callable, Meaning } from '../../language/signature';
import { parameterFor, valueOf, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import type { Frame } from '../../math/frame';
import type { Shape } from '../../math/shapes/shape';
import type { Vec3 } from '../../math/vector';
import type { Handle } from '../../protocol/handle';
import type { Ink } from '../../protocol/marks';
import type { ItemPart, Picture } from '../../protocol/scene';
import type { SceneCamera } from './cameras';
import type { SourceText } from './source-text';

/** Gives the pictures of a value, or nothing where the value is not of its kind. */
export type Builder = (exhibit: Exhibit) => Picture[] | undefined;

/** What else is in the scene. */
export interface Surroundings {
  readonly cameras: readonly SceneCamera[];
  /** Beside a camera, the vectors that are positions in the world. */
  readonly points: ReadonlySet<Exhibit>;
  /** Takes the place of the engine's, in a world whose cameras have another up. */
  readonly frame?: Frame;
  /** The scene has more than one value. */
  readonly isCrowded: boolean;
  /** The scene's shapes, and its points as balls without a radius. */
  readonly shapes: readonly Shape[];
  /** Where the other things are, so that a long frustum or ray is drawn far enough to reach them. */
  readonly landmarks: readonly Vec3[];
}

/** What a value and its operands share while its item is built. */
export interface Workshop {
  readonly evaluation: Evaluation;
  readonly digits: number;
  readonly source?: SourceText;
  surroundings: Surroundings;
  /** The value is of an object that may be elsewhere in the end, so it takes no part in verdicts. */
  readonly mayChange?: boolean;
  readonly parts: ItemPart[];
  readonly notes: string[];
  readonly handles: Handle[];
  /** Set by a builder that has sampled only coarsely so far, and will go on when it is asked again. */
  unfinished?: boolean;
}

const MAX_LABEL_LENGTH = 24;

/** A value on its way to being drawn. */
export class Exhibit {
  readonly ink: Ink;
  /** The expression that made the value, behind any names and casts. Nothing for a value that comes from no text. */
  readonly trace: Trace | undefined;
  private knownOperands: readonly Exhibit[] | undefined;

  constructor(
    readonly name: string,
    readonly value: Value,
    /** The expression as it is written here. */
    readonly written: Trace | undefined,
    readonly workshop: Workshop,
  ) {
    this.ink = `series:${name}`;
    this.trace = written && workshop.source?.chain(written).at(-1);
  }

  get convention(): Convention {
    return this.workshop.evaluation.convention;
  }

  /** Right, up and forward in the picture. */
  get frame(): Frame {
    return this.workshop.surroundings.frame ?? this.convention.frame;
  }

  /** The name, if it is short enough to stand in a picture. */
  get label(): string {
    if (this.name.length <= MAX_LABEL_LENGTH) return this.name;
    const member = /^[\p{L}\d_$.]+\.([\p{L}\d_$]+)$/u.exec(this.name)?.[1];
    if (member !== undefined && member.length < MAX_LABEL_LENGTH) return `…${member}`;
    if (this.trace?.form === 'call' && this.trace.label) return `${this.trace.label}(…)`;
    return `${Array.from(this.name)
      .slice(0, MAX_LABEL_LENGTH - 1)
      .join('')}…`;
  }

  get meaning(): Meaning | undefined {
    const { trace } = this;
    const isOperation = trace?.form === 'operator' && trace.operands.length === 2;
    return trace?.call?.overload.meaning ?? (isOperation ? OPERATOR_MEANINGS.get(trace.label ?? '') : undefined);
  }

  /** Those that have values. */
  get operands(): readonly Exhibit[] {
    const { source } = this.workshop;
    return (this.knownOperands ??= (this.trace?.operands ?? []).flatMap((operand) => {
      const value = valueOf(operand);
      return source && value ? [new Exhibit(this.nameFor(operand, source), value, operand, this.workshop)] : [];
    }));
  }

  show(value: Value = this.value): string {
    return display(value, this.workshop.digits);
  }

  /** Calls a function for the picture's sake, on the picture's own budget. */
  invoke(callable: Callable, ...args: Value[]): Value {
    return callFunction(callable, args, this.workshop.evaluation).value;
  }

  /** Lists something that the picture shows beside the value. */
  addPart(name: string, value: string, ink: Ink): void {
    const { parts } = this.workshop;
    if (!parts.some((part) => part.name === name)) parts.push({ name, value, ink });
  }

  /** Lists this operand under the value that it belongs to. */
  introduce(): this {
    this.addPart(this.name, this.show(), this.ink);
    return this;
  }

  addHandle(handle: Handle): void {
    const { handles } = this.workshop;
    if (!handles.some(({ id }) => id === handle.id)) handles.push(handle);
  }

  note(sentence: string): void {
    const { notes } = this.workshop;
    if (!notes.includes(sentence)) notes.push(sentence);
  }

  /** Bare components say nothing of their job, so they go by their parameter's name if that is free. */
  private nameFor(operand: Trace, source: SourceText): string {
    const isBare = operand.form === 'tuple' || operand.call?.overload.meaning === 'components';
    const role = isBare && this.trace ? parameterFor(this.trace, operand)?.name : undefined;
    const isTaken = role === this.name || this.trace?.operands.some(({ label }) => label === role);
    return role === undefined || isTaken ? source.spelling(operand.span) : role;
  }
}

const OPERATOR_MEANINGS = new Map<string, Meaning>([
  ['+', 'add'],
  ['-', 'subtract'],
  ['*', 'multiply'],
  ['×', 'cross'],
  ['·', 'dot'],
]);
