import { Box2, Vector2 } from 'three';
import type { Mark } from '../../../server/src/protocol/marks';
import type { Grip } from '../drag';
import type { Palette } from '../palette';
import { CAMERA_PIXELS } from './camera-body';
import { PointGrip, RingGrip } from './handles';
import { fontOf, labelsOf, placeLabels, type Label, type PlacedLabel } from './labels';
import type { Stage, StageContent } from './stage';
import { Triad, TRIAD_PIXELS } from './triad';
import type { ViewSpace } from './view-space';
import type { Viewport } from './viewport';

export interface StagedGrip extends Grip {
  readonly key: string;
  readonly space: ViewSpace;
}

interface Props {
  readonly stage: Stage;
  readonly content: StageContent;
  readonly grips: readonly StagedGrip[];
}

/** The row of the tabs and the toolbar. */
const TOP_ROW_PIXELS = 29;
const ruler = document.createElement('canvas').getContext('2d');

/** Labels and handles, as SVG over the canvas: text stays crisp, and handles take the keyboard's focus. */
export function Overlay({ stage, content, grips }: Props) {
  const { viewport, insetBox } = stage;
  const { palette } = content;
  const rings = grips.filter(({ handle }) => handle.kind === 'ring');
  return (
    <svg class="overlay">
      {[...rings, ...grips.filter((grip) => !rings.includes(grip))].map(({ key, space, handle, target }) => {
        const shared = { grip: { handle, target }, space, viewport, palette };
        if (handle.kind === 'ring') return <RingGrip key={key} handle={handle} {...shared} />;
        return handle.kind === 'point' && <PointGrip key={key} handle={handle} {...shared} />;
      })}
      <g aria-hidden>
        {arrangeLabels(stage, content).map((label) => (
          <LabelText label={label} palette={palette} />
        ))}
        {insetBox && (
          <g class="inset" transform={`translate(${insetBox.min.x} ${insetBox.min.y})`}>
            <rect width={insetBox.max.x - insetBox.min.x} height={insetBox.max.y - insetBox.min.y} />
            <text y={-5}>{content.inset?.camera.title}</text>
          </g>
        )}
      </g>
      {!content.space.flat && <Triad space={content.space} viewport={viewport} palette={palette} />}
    </svg>
  );
}

function LabelText({ label, palette }: { readonly label: PlacedLabel; readonly palette: Palette }) {
  const { x, y } = label.box.getCenter(new Vector2());
  return (
    <text
      class={label.faded ? 'label faded' : 'label'}
      x={Math.round(x)}
      y={Math.round(y)}
      data-anchor={label.anchor.toArray().join()}
      style={{ fill: palette.color(label.ink), font: fontOf(label, palette.font) }}
    >
      {label.text}
    </text>
  );
}

export function arrangeLabels({ viewport, grid, insetBox }: Stage, content: StageContent): PlacedLabel[] {
  const { x: width, y: height } = viewport.size;
  const labels = content.layers.flatMap(({ marks, space, faded }) =>
    marks.flatMap((mark) => labelsOf(mark, space)).map((label) => ({ ...label, faded })),
  );
  const obstacles = [new Box2(new Vector2(0, 0), new Vector2(width, TOP_ROW_PIXELS))];
  if (insetBox) obstacles.push(insetBox.expandByVector(new Vector2(2, 18)));
  if (!content.space.flat)
    obstacles.push(new Box2(new Vector2(0, height - TRIAD_PIXELS), new Vector2(TRIAD_PIXELS, height)));
  for (const { marks, space } of content.layers)
    obstacles.push(...marks.flatMap((mark) => boxOfBody(mark, space, viewport)));
  const widthOf = (label: Label) => {
    if (!ruler) return 0;
    ruler.font = fontOf(label, content.palette.font);
    return ruler.measureText(label.text).width;
  };
  return placeLabels([...labels, ...grid.labels], viewport, widthOf, obstacles);
}

/** The part of the screen that a camera's body covers. */
function boxOfBody(mark: Mark, space: ViewSpace, viewport: Viewport): Box2[] {
  if (mark.kind !== 'camera') return [];
  const lens = space.toStage(mark.at);
  const offset = -0.6 * CAMERA_PIXELS * viewport.pixelAt(lens);
  const middle = viewport.project(lens.addScaledVector(space.toStage(mark.forward), offset));
  return middle ? [new Box2().setFromCenterAndSize(middle, new Vector2().setScalar(0.9 * CAMERA_PIXELS))] : [];
}
