// Angles that are named for what they do, and so turn about other axes in each frame.

import { ROTATOR_FORM, xyzForm } from '../../conventions/euler-forms';
import type { AngleUnit } from '../../conventions/engines';
import { FRAMES, type FrameId } from '../../conventions/frames';
import type { Vec3 } from '../../math/vector';
import { frameUsing } from './forms';
import { eulerFormIn, eulerMeaning, exceedsTurn, ROS_FORM } from './numbers';
import type { Meaning } from './reading';

export interface Attitude {
  readonly roll: number;
  readonly pitch: number;
  readonly yaw: number;
}

/** The readings in a frame. Where that is unknown, they are Unreal's and ROS's, whose users name angles so. */
export function readAttitude(attitude: Attitude, frame: FrameId | undefined, unit?: AngleUnit): Meaning[] {
  if (!frame)
    return [frameUsing('rotator'), 'ros' as const].flatMap((each) => (each ? readAttitude(attitude, each, unit) : []));
  const { roll, pitch, yaw } = attitude;
  const own = eulerFormIn(frame);
  const sure = unit ?? (own.unit === 'degrees' || exceedsTurn([roll, pitch, yaw]) ? 'degrees' : undefined);
  if (own === ROTATOR_FORM) return [eulerMeaning([pitch, yaw, roll], { ...own, unit: sure ?? own.unit }, frame)];
  if (FRAMES[frame].up[1] !== 1)
    return [eulerMeaning([roll, pitch, yaw], { ...ROS_FORM, unit: sure ?? 'radians' }, frame)];
  // A game keeps such angles in either unit, whichever its engine takes.
  const units: AngleUnit[] = sure ? [sure] : ['degrees', 'radians'];
  return units.map((each) =>
    eulerMeaning([pitch, yaw, roll], { ...xyzForm('YXZ', each), labels: ['pitch', 'yaw', 'roll'] }, frame),
  );
}

const WORD = '(roll|pitch|yaw)';
const UNIT = String.raw`deg(?:rees?)?|rad(?:ians?)?|°`;
const HEADING = new RegExp(
  String.raw`(?<![a-z])(?:(rpy|ypr|pyr)|${WORD}[\W_]{0,2}${WORD}[\W_]{0,2}${WORD})(?:[\W_]{0,2}(?:in )?(${UNIT}))?\W*$`,
  'i',
);

/** Three numbers after a heading that names their order, such as `RPY (degree)` or `yaw/pitch/roll:`. */
export function attitudeAfter(
  heading: string,
  angles: Vec3,
): { readonly attitude: Attitude; readonly order: string; readonly unit?: AngleUnit } | undefined {
  const match = HEADING.exec(heading.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
  if (!match) return undefined;
  const order = (match.at(1) ?? match[2][0] + match[3][0] + match[4][0]).toLowerCase();
  if (new Set(order).size < 3) return undefined;
  const [roll, pitch, yaw] = Array.from('rpy', (letter) => angles[order.indexOf(letter)]);
  return { attitude: { roll, pitch, yaw }, order, unit: unitAtStart(match.at(5) ?? '') };
}

/** The unit that a text starts with, as what follows a number may: `°`, ` deg`, ` [rad]`. */
export function unitAtStart(text: string): AngleUnit | undefined {
  const word = new RegExp(String.raw`^ ?[([]?(${UNIT})(?![a-z])`, 'i').exec(text)?.[1];
  return word === undefined ? undefined : /^r/i.test(word) ? 'radians' : 'degrees';
}
