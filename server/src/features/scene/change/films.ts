import { evenPoints } from '../../../math/calculus/real-function';
import { countUpTo } from '../../../math/chance/distribution';
import { clamp } from '../../../math/scalar';
import type { Film, Mark } from '../../../protocol/marks';

const FRAMES_PER_SECOND = 40;
const [SHORTEST_SECONDS, MAX_SECONDS] = [2, 20];

/** Plays in real time, unless that is too short to follow or too long to wait for. It rests at its end. */
export function filmOf(duration: number, marksAt: (time: number) => Mark[]): Film {
  const seconds = clamp(Math.abs(duration), SHORTEST_SECONDS, MAX_SECONDS);
  const frames = evenPoints(0, duration, Math.round(seconds * FRAMES_PER_SECOND)).map((time) => ({
    caption: `${time.toFixed(Math.abs(duration) < 1 ? 3 : 2)} s`,
    marks: marksAt(time),
  }));
  return { frames, start: frames.length - 1, seconds };
}

/** Finds the last step that has been reached, among times that run from 0 either way. */
export function stepFinder(times: readonly number[]): (time: number) => number {
  const elapsed = times.map(Math.abs);
  return (time) => countUpTo(elapsed, Math.abs(time) * (1 + 1e-12)) - 1;
}
