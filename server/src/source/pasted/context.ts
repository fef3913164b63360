import type { FrameId } from '../../conventions/frames';
import type { Span } from '../../language/span';
import type { Knowledge, Meaning } from './reading';

/** The part of a transform that the words before a value name. */
export type TransformPart = 'position' | 'rotation' | 'scale';

/** What is known of some numbers from outside them. */
export interface Context extends Knowledge {
  /** The text before them and before each bracket around them, the outermost first. */
  readonly before: string;
  /** The text after them, which may start with their unit. */
  readonly after?: string;
  readonly part?: TransformPart;
  /** The frame that the text as a whole gives away. */
  readonly marked?: FrameId;
}

/** One value in the text, with all that it may mean. */
export interface Candidate {
  readonly span: Span;
  readonly meanings: readonly Meaning[];
  readonly key: string;
  readonly part?: TransformPart;
  /** The numbers have neither brackets nor names, so they may be a log's counters and no value. */
  readonly isLoose?: boolean;
  /** Why it has no meanings, where it is plainly a damaged value. */
  readonly fault?: string;
}

export const CUT_OFF = 'The value is cut off.';
export const UNREADABLE_ITEM = 'An item of the list is not a number.';

const PART_WORDS: readonly [TransformPart, RegExp][] = [
  ['position', /(?:position|location|translation|^origin|^pos|^loc)$/i],
  [
    'rotation',
    /(?:rotation(?:_degrees)?|orientation|quaternion|quat|^rot|euler|angles|angleshint|^(?:rpy|ypr|pyr)(?:_?(?:deg|rad)\w*)?)$/i,
  ],
  ['scale', /scale(?:3d)?$/i],
];

export function partOf(text: string): TransformPart | undefined {
  // The options of ROS's `static_transform_publisher`.
  const option = /--(?:([xyz])|q[xyzw]|yaw|pitch|roll) $/.exec(text);
  if (option) return option[1] ? 'position' : 'rotation';
  const words = text.match(/[A-Za-z_]\w*/g) ?? [];
  return words.map((word) => PART_WORDS.find(([, pattern]) => pattern.test(word))?.[0]).findLast(Boolean);
}

export function within(context: Context, lead: string): Context {
  return { ...context, before: context.before + lead, part: partOf(lead) ?? context.part };
}

/** The frame that the user named, or else the one that the text's marks show, or else the one that the form implies. */
export function frameIn({ frame, marked }: Context, implied?: FrameId): FrameId | undefined {
  return frame ?? marked ?? implied;
}
