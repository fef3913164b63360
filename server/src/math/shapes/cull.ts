import { intersects } from './intersects';
import type { Frustum, FrustumSide, Shape } from './shape';
import { reachAlong } from './skeleton';

export interface Culling {
  readonly visible: boolean;
  /**
   * The near plane if the whole shape lies outside it, and otherwise the plane that it lies farthest outside. A shape
   * that passes by a corner is hidden without one.
   */
  readonly rejection?: { readonly side: FrustumSide; readonly distance: number };
}

export function cull(frustum: Frustum, shape: Shape): Culling {
  if (intersects(frustum, shape)) return { visible: true };
  const gaps = frustum.planes.map(({ side, normal, offset }) => ({
    side,
    distance: -reachAlong(shape, normal) - offset,
  }));
  // The side planes cross at the eye, so behind it they say nothing of left, right, above or below.
  const near = gaps.find(({ side, distance }) => side === 'near' && distance > 0);
  const widest = gaps.reduce((best, gap) => (gap.distance > best.distance ? gap : best));
  return { visible: false, rejection: near ?? (widest.distance > 0 ? widest : undefined) };
}
