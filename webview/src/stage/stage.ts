import { AmbientLight, DirectionalLight, Scene, WebGLRenderer, type Box2, type Vector3 } from 'three';
import type { Inset, Mark } from '../../../server/src/protocol/marks';
import type { Palette } from '../palette';
import { Grid } from './grid';
import { insetBox, insetCamera } from './inset';
import { MarkObjects, OFF_CAMERA_LAYER, SHARED_GEOMETRIES } from './mark-objects';
import { Materials } from './materials';
import type { ViewSpace } from './view-space';
import { pixelLength, Viewport, type Pose } from './viewport';

/** Marks that are built together, and kept for as long as the same array is shown. */
export interface Layer {
  readonly marks: readonly Mark[];
  readonly space: ViewSpace;
  readonly faded: boolean;
}

export interface StageContent {
  readonly layers: readonly Layer[];
  /** That of the grid and the axes. */
  readonly space: ViewSpace;
  readonly palette: Palette;
  readonly inset?: { readonly camera: Inset; readonly space: ViewSpace };
}

const FADED_OPACITY = 0.4;

/** The WebGL picture. It draws only when something has changed. */
export class Stage {
  readonly viewport: Viewport;
  readonly grid = new Grid();
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly light = new DirectionalLight('white', 1.7);
  private readonly materials: Materials;
  private readonly built = new Map<readonly Mark[], { readonly look: string; readonly objects: MarkObjects }>();
  private request: number | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private content: StageContent,
    pose: Pose | undefined,
    private readonly onDrawn: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.materials = new Materials(content.palette);
    this.viewport = new Viewport(canvas, pose, () => this.invalidate());
    this.scene.add(new AmbientLight('white', 1.5), this.light, this.grid.lines);
    canvas.addEventListener('webglcontextrestored', () => this.invalidate());
  }

  get insetBox(): Box2 | undefined {
    return this.content.inset && insetBox(this.content.inset.camera, this.viewport.size);
  }

  resize(width: number, height: number): void {
    // Even a plain screen gets two samples a pixel each way, which smooths the grid's hairlines.
    this.renderer.setDrawingBufferSize(width, height, Math.max(window.devicePixelRatio, 2));
    this.viewport.resize(width, height);
    this.viewport.covered = this.insetBox;
  }

  show(content: StageContent): void {
    const { layers, palette, space } = content;
    const repainted = palette !== this.content.palette;
    const themeChanged = palette.background !== this.content.palette.background;
    this.content = content;
    this.materials.palette = palette;
    const looks = new Map(layers.map(({ marks, space, faded }) => [marks, `${space.key} ${faded}`]));
    for (const [marks, { look, objects }] of this.built) {
      if (!repainted && looks.get(marks) === look) continue;
      objects.dispose();
      this.built.delete(marks);
    }
    if (themeChanged) this.materials.clear();
    for (const { marks, space, faded } of layers) {
      if (this.built.has(marks)) continue;
      const objects = new MarkObjects(faded ? marks.map(fade) : marks, space, this.materials);
      this.scene.add(objects.group);
      this.built.set(marks, { look: `${space.key} ${faded}`, objects });
    }
    this.viewport.covered = this.insetBox;
    this.viewport.setFlat(space.flat);
    this.invalidate();
  }

  draw(): void {
    const { renderer, viewport, content } = this;
    const { camera, size } = viewport;
    camera.layers.enable(OFF_CAMERA_LAYER);
    this.grid.lay(viewport, content.space, this.materials);
    this.light.position.set(-0.4, 1, 0.7).applyQuaternion(camera.quaternion);
    this.materials.scaleDashes(viewport.pixelAt(viewport.target));
    this.resizeMarks((point) => viewport.pixelAt(point));
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, size.x, size.y);
    renderer.setClearColor(content.palette.background);
    renderer.render(this.scene, camera);
    this.drawInset();
    this.report();
  }

  dispose(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    for (const { objects } of this.built.values()) objects.dispose();
    for (const resource of [...SHARED_GEOMETRIES, this.grid, this.viewport, this.renderer]) resource.dispose();
    this.materials.clear();
    this.renderer.forceContextLoss();
  }

  private invalidate(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
      this.onDrawn();
    });
  }

  private drawInset(): void {
    const { renderer, insetBox: box } = this;
    const { inset } = this.content;
    if (!inset || !box) return;
    const camera = insetCamera(inset.camera, inset.space);
    const area = [box.min.x, this.viewport.size.y - box.max.y, box.max.x - box.min.x, box.max.y - box.min.y] as const;
    this.resizeMarks((point) => 0.6 * pixelLength(camera, area[3], point));
    renderer.setScissorTest(true);
    renderer.setScissor(...area);
    renderer.setViewport(...area);
    renderer.setClearColor(this.materials.mixed('guide', 0.08));
    renderer.render(this.scene, camera);
  }

  private resizeMarks(pixelAt: (point: Vector3) => number): void {
    for (const { objects } of this.built.values()) objects.resize(pixelAt);
  }

  /** Puts the renderer's counts where the developer tools show them. */
  private report(): void {
    const { memory, programs, render } = this.renderer.info;
    this.canvas.dataset.frames = String(render.frame);
    this.canvas.dataset.resources = [memory.geometries, memory.textures, programs?.length].join();
  }
}

function fade(mark: Mark): Mark {
  const usual = mark.kind === 'surface' || mark.kind === 'ball' ? 0.2 : 1;
  return { ...mark, opacity: (mark.opacity ?? usual) * FADED_OPACITY };
}
