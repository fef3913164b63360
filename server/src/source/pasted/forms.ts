// The printed forms of every frame: each engine's own, and those of glTF and ROS.

import { FRAMES, type FrameId } from '../../conventions/frames';
import { ENGINES } from '../../engines';
import type { KeyedValue, Notation, PrintedForms } from '../../engines/forms';

interface Source extends PrintedForms {
  readonly frame: FrameId;
  /** What gives it away anywhere in a text. */
  readonly mark?: RegExp;
}

export const SOURCES: readonly Source[] = [
  ...ENGINES.map(({ id, marks, printed }) => ({ ...printed, frame: id, mark: marks.printed })),
  {
    frame: 'gltf',
    keys: [
      [/"translation"\W*\w?\W*$/, 'position'],
      [/"scale"\W*\w?\W*$/, 'scale'],
      [/"matrix"\W+$/, 'columns'],
    ],
    quaternionOrder: 'xyzw',
    layout: 'columns',
  },
  { frame: 'gltf-model', quaternionOrder: 'xyzw', layout: 'columns' },
  {
    frame: 'ros',
    mark: /\bgeometry_msgs\b|\bstatic_transform_publisher\b|\bframe_id:|\bin (?:RPY|Quaternion) [[(]/,
    keys: [[/- Translation:\W*\w?\W*$/, 'position']],
    quaternionOrder: 'xyzw',
    layout: 'rows',
  },
];

export function formsOf(frame: FrameId | undefined): PrintedForms {
  return SOURCES.find((source) => source.frame === frame) ?? {};
}

/** The frame that a form comes from. Undefined where none has it, or several whose axes differ. */
export function frameWhere(hasForm: (source: Source) => boolean | undefined): FrameId | undefined {
  const frames = SOURCES.filter(hasForm).map(({ frame }) => frame);
  return frames.every((frame) => FRAMES[frame] === FRAMES[frames[0]]) ? frames.at(0) : undefined;
}

export function frameUsing(notation: Notation): FrameId | undefined {
  return frameWhere(({ notations }) => notations?.includes(notation));
}

/** The frame that a text gives away. Undefined where it has the marks of several. */
export function markedFrame(text: string): FrameId | undefined {
  const marked = SOURCES.filter(({ mark }) => mark?.test(text));
  return marked.length === 1 ? marked[0].frame : undefined;
}

const KEYS = SOURCES.flatMap(({ frame, keys = [] }) => keys.map(([pattern, holds]) => ({ pattern, holds, frame })));

/** What a file format's key says of the numbers after it. A mere word in a log is only a hint, and is not among them. */
export function keyAtEnd(before: string): { readonly holds: KeyedValue; readonly frame: FrameId } | undefined {
  return KEYS.find(({ pattern }) => pattern.test(before));
}
