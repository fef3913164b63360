import {
  BufferGeometry,
  Color,
  ConeGeometry,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
  type Object3D,
} from 'three';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { pointsOf, type Mark, type Style } from '../../../server/src/protocol/marks';
import { buildCameraBody, CAMERA_GEOMETRIES, CAMERA_PIXELS } from './camera-body';
import type { Materials } from './materials';
import { buildModel, MODEL_GEOMETRIES } from './model';
import type { ViewSpace } from './view-space';

/** The render layer of what the inset leaves out. */
export const OFF_CAMERA_LAYER = 1;

const HEAD_PIXELS = { fine: 9, normal: 13, bold: 16 };
const DOT_PIXELS = { fine: 2, normal: 3.5, bold: 5 };
const UP = new Vector3(0, 1, 0);

/** One unit long, with its tip at the origin. */
const HEAD = new ConeGeometry(0.34, 1, 20).translate(0, -0.5, 0);
const BALL = new SphereGeometry(1, 48, 32);
const DOT = new SphereGeometry(1, 12, 8);
export const SHARED_GEOMETRIES: readonly BufferGeometry[] = [
  HEAD,
  BALL,
  DOT,
  ...MODEL_GEOMETRIES,
  ...CAMERA_GEOMETRIES,
];

type PixelAt = (point: Vector3) => number;

/** The three.js objects of some marks. Geometry is relative to its first point, so that float32 serves far from the origin. */
export class MarkObjects {
  readonly group = new Group();
  private readonly owned: { dispose(): void }[] = [];
  private readonly sizers: ((pixelAt: PixelAt) => void)[] = [];

  constructor(
    marks: readonly Mark[],
    private readonly space: ViewSpace,
    private readonly materials: Materials,
  ) {
    for (const mark of marks) {
      for (const object of this.build(mark)) {
        if (mark.offCamera) object.traverse(({ layers }) => layers.set(OFF_CAMERA_LAYER));
        this.group.add(object);
      }
    }
  }

  /** Gives arrowheads and dots their size on screen. */
  resize(pixelAt: PixelAt): void {
    for (const sizer of this.sizers) sizer(pixelAt);
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const resource of this.owned) resource.dispose();
  }

  private build(mark: Mark): Object3D[] {
    const points = pointsOf(mark).map((point) => this.space.toStage(point));
    if (points.length === 0) return [];
    switch (mark.kind) {
      case 'arrow':
        return points[0].equals(points[1]) ? [this.dots([points[0]], mark)] : this.arrow(points[0], points[1], mark);
      case 'dots':
        return [this.dots(points, mark)];
      case 'line':
        return points.length < 2 ? [] : this.line(points, mark, mark.head);
      case 'circle':
        return this.line(this.space.circle(mark), mark);
      case 'strokes':
        return [this.strokes(points, mark)];
      case 'surface':
        return [this.surface(points, mark)];
      case 'ball': {
        const ball = new Mesh(BALL, this.materials.lit(this.materials.color(mark.ink), mark.opacity ?? 0.3));
        ball.position.copy(points[0]);
        ball.scale.setScalar(mark.radius);
        return [ball];
      }
      case 'model':
        return [buildModel(mark, this.space, this.materials)];
      case 'camera': {
        const body = buildCameraBody(mark, this.space, this.materials);
        this.sizers.push((pixelAt) => body.scale.setScalar(CAMERA_PIXELS * pixelAt(points[0])));
        return [body];
      }
      case 'text':
        return [];
    }
  }

  private arrow(from: Vector3, to: Vector3, style: Style): Object3D[] {
    const length = from.distanceTo(to);
    const shaft = this.strokes([from, to], style);
    const head = this.head(from, to, style, length / 2);
    // The shaft stops inside the head, which keeps the tip sharp.
    this.sizers.push(() => shaft.scale.setScalar(1 - (0.8 * head.scale.y) / length));
    return [shaft, head];
  }

  private line(points: Vector3[], style: Style, headed = false): Object3D[] {
    const pairs = points.slice(1).flatMap((point, index) => [points[index], point]);
    const [before, last] = points.slice(-2);
    const length = points.reduce((sum, point, index) => sum + point.distanceTo(points[Math.max(index - 1, 0)]), 0);
    return [this.strokes(pairs, style), ...(headed ? [this.head(before, last, style, length / 2)] : [])];
  }

  private head(from: Vector3, tip: Vector3, style: Style, longest: number): Mesh {
    const head = new Mesh(HEAD, this.materials.solid(style));
    head.position.copy(tip);
    head.quaternion.setFromUnitVectors(UP, tip.clone().sub(from).normalize());
    const pixels = HEAD_PIXELS[style.weight ?? 'normal'];
    this.sizers.push((pixelAt) => head.scale.setScalar(Math.min(pixels * pixelAt(tip), longest)));
    return head;
  }

  private strokes(pairs: Vector3[], style: Style): Object3D {
    const geometry = this.own(new LineSegmentsGeometry().setPositions(relative(pairs)));
    const strokes = new LineSegments2(geometry, this.materials.line(style));
    if (style.dashed) strokes.computeLineDistances();
    strokes.position.copy(pairs[0]);
    // Where two lines coincide, the heavier shows.
    strokes.renderOrder = LINE_ORDER[style.weight ?? 'normal'];
    return strokes;
  }

  private dots(points: Vector3[], style: Style): Object3D {
    const dots = this.own(new InstancedMesh(DOT, this.materials.solid(style), points.length));
    dots.position.copy(points[0]);
    dots.frustumCulled = false;
    const matrix = new Matrix4();
    this.sizers.push((pixelAt) => {
      points.forEach((point, index) => {
        const radius = DOT_PIXELS[style.weight ?? 'normal'] * pixelAt(point);
        dots.setMatrixAt(index, matrix.makeScale(radius, radius, radius).setPosition(point.clone().sub(points[0])));
      });
      dots.instanceMatrix.needsUpdate = true;
    });
    return dots;
  }

  private surface(points: Vector3[], { triangles, colors, ink, opacity }: Extract<Mark, { kind: 'surface' }>): Mesh {
    const geometry = this.own(new BufferGeometry().setIndex([...triangles]));
    geometry.setAttribute('position', new Float32BufferAttribute(relative(points), 3));
    if (colors) {
      const linear = colors.flatMap((color) => new Color().setRGB(...color, SRGBColorSpace).toArray());
      geometry.setAttribute('color', new Float32BufferAttribute(linear, 3));
    }
    const surface = new Mesh(geometry, colors ? this.materials.painted() : this.materials.tint(ink, opacity ?? 0.14));
    surface.position.copy(points[0]);
    return surface;
  }

  private own<T extends { dispose(): void }>(resource: T): T {
    this.owned.push(resource);
    return resource;
  }
}

const LINE_ORDER = { fine: 1, normal: 2, bold: 3 };

function relative(points: readonly Vector3[]): number[] {
  return points.flatMap((point) => point.clone().sub(points[0]).toArray());
}
