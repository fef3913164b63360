import { Box2, Vector2, type Vector3 } from 'three';
import { pointsOf, type Ink, type Mark } from '../../../server/src/protocol/marks';
import { landmarksOf } from './model';
import type { ViewSpace } from './view-space';
import type { Viewport } from './viewport';

/** In the order in which they get a place. */
const RANKS = ['main', 'normal', 'minor', 'axis', 'tick'] as const;

export interface Label {
  readonly text: string;
  readonly ink: Ink;
  readonly at: Vector3;
  /** The label prefers the side of `at` that faces away from here. */
  readonly from?: Vector3;
  /** The least distance from `at`, on the stage. */
  readonly clearance?: number;
  readonly rank: (typeof RANKS)[number];
  readonly faded?: boolean;
}

export interface PlacedLabel extends Label {
  readonly box: Box2;
  /** Where `at` is on screen. */
  readonly anchor: Vector2;
}

const HEIGHT = 16;
const GAPS = [8, 22, 40];
/** Eighths of a turn from the preferred side. */
const SIDES = [0, 1, -1, 2, -2, 3, -3, 4];
/** More would not be legible, and placing them takes quadratic time. */
const MAX_LABELS = 150;
const MARK_RANKS = { bold: 'main', normal: 'normal', fine: 'minor' } as const;

export function labelsOf(mark: Mark, space: ViewSpace): Label[] {
  const landmarks = mark.kind === 'model' && mark.weight === 'bold' && !mark.isCamera ? landmarksOf(mark, space) : [];
  const labels = landmarks.map((landmark): Label => ({ ...landmark, rank: 'minor' }));
  const points = mark.label === undefined ? [] : pointsOf(mark);
  if (mark.label === undefined || points.length === 0) return labels;
  const [first, last] = [points[0], points[points.length - 1]].map((point) => space.toStage(point));
  const style = {
    text: mark.label,
    ink: mark.ink,
    rank: mark.isName ? MARK_RANKS.bold : MARK_RANKS[mark.weight ?? 'normal'],
  };
  if (mark.kind === 'ball') return [{ ...style, at: first.clone().setY(first.y + mark.radius), from: first }];
  if (mark.kind === 'text') {
    const { away, clearance } = mark;
    const from = away && first.clone().addScaledVector(space.toStage(away), -0.2 * (clearance || 1));
    return [{ ...style, at: first, from, clearance }];
  }
  if (mark.kind === 'camera')
    return [{ ...style, at: first, from: first.clone().addScaledVector(space.toStage(mark.forward), 0.01) }];
  if (mark.kind === 'circle') {
    const top = space
      .circle(mark)
      .reduce((best, point) => (point.y + point.x / 2 > best.y + best.x / 2 ? point : best));
    return [{ ...style, at: top, from: first }];
  }
  if (mark.kind !== 'line') return [...labels, { ...style, at: last, from: first }];
  // The middle of an arc bulges away from the middle of its chord.
  const middles = [Math.floor, Math.ceil].map((round) => space.toStage(points[round((points.length - 1) / 2)]));
  return [{ ...style, at: middles[0].lerp(middles[1], 0.5), from: first.lerp(last, 0.5) }];
}

export function fontOf({ rank }: Label, family: string): string {
  const size = rank === 'minor' || rank === 'tick' ? 11 : 12;
  return `${rank === 'main' || rank === 'axis' ? 600 : 400} ${size}px ${family}`;
}

/** Gives each label a free place near its anchor, or leaves it out. No two overlap. */
export function placeLabels(
  labels: readonly Label[],
  viewport: Viewport,
  widthOf: (label: Label) => number,
  obstacles: readonly Box2[],
): PlacedLabel[] {
  const screen = new Box2(new Vector2(), viewport.size);
  const taken = [...obstacles];
  const placed: PlacedLabel[] = [];
  const ranked = labels.toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  for (const label of ranked.slice(0, MAX_LABELS)) {
    const anchor = viewport.project(label.at);
    if (!viewport.contains(anchor)) continue;
    if (placed.some((other) => other.text === label.text && other.anchor.distanceTo(anchor) < 2)) continue;
    const away = anchor.clone().sub((label.from && viewport.project(label.from)) ?? anchor);
    const preferred = away.length() > 0.5 ? away.angle() : -Math.PI / 4;
    const size = new Vector2(widthOf(label) + 6, HEIGHT);
    const least = (label.clearance ?? 0) / viewport.pixelAt(label.at);
    const boxes =
      label.rank === 'tick'
        ? [beside(anchor, size, preferred, 2)]
        : GAPS.flatMap((gap) =>
            SIDES.map((side) => beside(anchor, size, preferred + (side * Math.PI) / 4, least + gap)),
          );
    const box = boxes.find((box) => screen.containsBox(box) && !taken.some((other) => other.intersectsBox(box)));
    if (!box) continue;
    taken.push(box);
    placed.push({ ...label, box, anchor });
  }
  return placed;
}

function beside(anchor: Vector2, size: Vector2, radians: number, gap: number): Box2 {
  const direction = new Vector2(Math.cos(radians), Math.sin(radians));
  const toEdge = direction.clone().multiplyScalar(1.5).clampScalar(-1, 1).multiply(size).divideScalar(2);
  return new Box2().setFromCenterAndSize(anchor.clone().addScaledVector(direction, gap).add(toEdge), size);
}
