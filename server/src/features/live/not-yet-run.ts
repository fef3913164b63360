import type { Analysis } from '../../analysis/analysis';
import { LiveCode } from '../../flow/live/live-code';
import type { Item, Scene } from '../../protocol/scene';

/**
 * Labels as assumed the result of each statement from the paused one on. It is computed from live values, but the
 * program holds no such value yet. A math comment or a selected part of a statement only reads the frame, and stays live.
 */
export function labelNotYetRun({ code, entries }: Analysis, scene: Scene): Scene {
  if (!(code instanceof LiveCode)) return scene;
  const { span, line } = code.stop;
  const isAhead = ({ source }: Item) =>
    source !== undefined &&
    source.pin.start === source.pin.end &&
    source.place.end > span.start &&
    !entries.at(source.place.start);
  const note = `This line has not run yet. It would give this with the values at line ${line}, where the program is paused.`;
  const items = scene.items.map((item): Item =>
    item.basis === 'live' && isAhead(item) ? { ...item, basis: 'assumed', notes: [note, ...item.notes] } : item,
  );
  return { ...scene, items };
}
