import type { AngleUnit } from '../../conventions/engines';
import { asQuat } from '../../language/data-types';
import type { Span } from '../../language/span';
import { angleValue, type Value } from '../../language/value';
import { NO_ROTATION } from '../../math/quaternion';
import { toRadians } from '../../math/scalar';
import { toVec3, tryNormalize } from '../../math/vector';

/** A kind of scene file. */
export interface SceneFormat {
  readonly endings: readonly string[];
  /** The value at an offset of a piece of the file, which may start and end anywhere. */
  read(text: string, offset: number, readPrinted: ReadPrinted): SceneValue | undefined;
}

/** Reads a value in one of the frame's printed forms. Undefined where the text has no reading, or several. */
export type ReadPrinted = (text: string | undefined) => Value | undefined;

export interface SceneValue {
  readonly span: Span;
  readonly value: Value;
  /** The transform that the value is a part of, or the value again. */
  readonly whole: Value;
  readonly name: string;
  readonly notes: readonly string[];
}

/** A lone angle, which its note explains. It has no axes or parent to be relative to. */
export function sceneAngle(field: Field, unit: AngleUnit, note: string): SceneValue | undefined {
  const written = Number(/[^\s:=]+$/.exec(field.text)?.[0]);
  const value = angleValue(unit === 'degrees' ? toRadians(written) : written, 'written');
  const notes = [`${note} The file has it in ${unit}.`];
  return Number.isFinite(written) ? { span: field.span, value, whole: value, name: field.key, notes } : undefined;
}

/** A transform whose missing parts are the identity's. */
export function transformOf(position?: Value, turn?: Value, size?: Value): Value {
  const vector = (value?: Value) => (value?.kind === 'vector' ? toVec3(value.value) : undefined);
  const quat = (turn && asQuat(turn)) ?? NO_ROTATION;
  const [translation = [0, 0, 0], scale = [1, 1, 1]] = [vector(position), vector(size)];
  return { kind: 'transform', value: { translation, rotation: tryNormalize(quat) ?? quat, scale } };
}

/** The record around an offset: from the last header at or before it to the next, or to the ends of the text. */
export function recordAround(text: string, offset: number, header: RegExp): Span & { readonly hasHeader: boolean } {
  const starts = Array.from(text.matchAll(header), ({ index }) => index);
  const start = starts.findLast((index) => index <= offset);
  return {
    start: start ?? 0,
    end: starts.find((index) => index > offset) ?? text.length,
    hasHeader: start !== undefined,
  };
}

export interface Field {
  readonly key: string;
  /** The whole match, with its key. */
  readonly text: string;
  readonly span: Span;
  /** What the pattern's groups captured. */
  readonly groups: readonly string[];
}

/** Each match within a span. The pattern's first group is the key. */
export function fieldsIn(text: string, { start, end }: Span, pattern: RegExp): Field[] {
  return Array.from(text.slice(start, end).matchAll(pattern), (match) => ({
    key: match[1],
    text: match[0],
    groups: match.slice(1),
    span: { start: start + match.index, end: start + match.index + match[0].length },
  }));
}
