import type { EulerForm } from '../../conventions/euler-forms';
import type { FrameId } from '../../conventions/frames';
import type { Span } from '../../language/span';
import type { Value } from '../../language/value';
import type { Vec3 } from '../../math/vector';

/** One thing that some text may mean. */
export interface Meaning {
  readonly value: Value;
  /** How the text was read: `Unreal rotator`, `quaternion, w first`. */
  readonly label: string;
  /** Left out where the text does not tell. */
  readonly frame?: FrameId;
  /** What a vector is, where that is known. Each changes frame in its own way. */
  readonly role?: VectorRole;
  /** A 3×3 matrix that moves the plane, not one that turns space. */
  readonly isPlanar?: boolean;
}

export interface PastedReading extends Meaning {
  readonly span: Span;
  /** Why the same text has other readings too, and how to settle it: a sentence or two. */
  readonly doubt?: string;
}

export type VectorRole = 'direction' | 'position' | 'scale';

export const NUMBER_KINDS = ['direction', 'position', 'euler', 'xyzw', 'wxyz'] as const;

/** What the user knows and the text does not say. */
export interface Knowledge {
  /** Where the text comes from. It overrules the frame that the form implies. */
  readonly frame?: FrameId;
  /** What bare numbers are. */
  readonly as?: (typeof NUMBER_KINDS)[number];
}

export function eulerValue(angles: Vec3, form: EulerForm): Value {
  return { kind: 'euler', value: angles, form };
}
