import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Handle } from '../../../server/src/protocol/handle';
import type { Drawing } from '../../../server/src/protocol/marks';
import { isDragging } from '../drag';
import { FilmBar, frameIndex } from '../film-bar';
import { savedView, saveView, send } from '../host';
import type { Shown, ViewProps } from '../views/view-props';
import { compose, leadOf, preferredDirection } from './composition';
import { extentOf, keepInView, sphereExtent } from './fitting';
import { tickText } from './grid';
import { Overlay } from './overlay';
import { snapshot } from './snapshot';
import { Stage, type StageContent } from './stage';
import { Toolbar } from './toolbar';
import { ViewSpace } from './view-space';

/** All the drawings, on one stage. It is flat unless one of them needs three dimensions. */
export function StageView({ shown: drawings, palette }: ViewProps<Drawing>) {
  const shown = useMemo(() => compose(drawings), [drawings]);
  const lead = leadOf(shown);
  const stageSpace = shown.some(({ picture }) => picture.space === 'world') ? 'world' : lead.picture.space;
  const spaceOf = ({ item }: Shown) => new ViewSpace(stageSpace, item.axes);
  const film = lead.picture.film ?? shown.find(({ picture }) => picture.film)?.picture.film;
  const subject = shown.map(subjectOf).join('\n');
  const [progress, setProgress] = useState<number>();
  useLayoutEffect(() => setProgress(undefined), [subject, lead.picture.title, film?.start]);

  const content = useMemo((): StageContent => {
    const layers = shown.flatMap((entry) => {
      const { marks, film } = entry.picture;
      const frame = film?.frames.at(frameIndex(film, progress));
      const look = { space: spaceOf(entry), faded: entry.item.stale ?? false };
      return [{ marks, ...look }, ...(frame ? [{ marks: frame.marks, ...look }] : [])];
    });
    const seer = [lead, ...shown].find(({ picture }) => picture.inset);
    const inset = seer?.picture.inset && { camera: seer.picture.inset, space: spaceOf(seer) };
    return { layers, space: spaceOf(lead), palette, inset };
  }, [shown, palette, progress]);

  // Every item offers its tips. Rings would tangle, so only the chosen one offers those, and only in its own pose.
  const atRest = !film || frameIndex(film, progress) === film.start;
  const offers = (entry: Shown, handle: Handle) =>
    handle.kind === 'ring'
      ? entry === lead && atRest && (handle.pictures?.includes(lead.picture.title) ?? true)
      : handle.kind === 'point';
  const grips = shown.flatMap((entry) =>
    entry.grips
      .filter(({ handle }) => offers(entry, handle))
      .map((grip) => ({ ...grip, key: `${entry.item.id} ${grip.handle.id}`, space: spaceOf(entry) })),
  );
  const extent = useMemo(
    () => [
      ...shown.flatMap((entry) => extentOf(entry.picture, spaceOf(entry))),
      ...grips.flatMap(({ handle, space }) =>
        handle.kind === 'ring' ? sphereExtent(space.toStage(handle.center), handle.radius) : [],
      ),
    ],
    [shown],
  );

  const fit = (stage: Stage) => stage.viewport.change({ ...stage.viewport.framing(extent), moved: false });
  const { canvas, stage, unavailable } = useStage(content, (resized) => {
    if (!resized.viewport.pose.moved) fit(resized);
  });
  useLayoutEffect(() => stage?.show(content), [stage, content]);
  useLayoutEffect(() => {
    if (stage && !isDragging()) keepInView(stage.viewport, subject, extent, preferredDirection(shown));
  }, [stage, extent]);

  const steer = (event: KeyboardEvent) => {
    if (!stage || event.ctrlKey || event.metaKey) return;
    if (event.key === 'f') fit(stage);
    else if (stage.viewport.steer(event)) event.preventDefault();
  };
  const grid = stage ? ` · grid ${tickText(stage.grid.step)}` : '';
  const save = () => {
    const pngBase64 = stage && snapshot(stage, content, content.space.caption + grid);
    if (pngBase64) send({ kind: 'savePicture', pngBase64 });
  };
  const names = shown.map(({ item }) => item.name).join(', ');

  return (
    <div class="stage-view">
      <div class="stage">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="img"
          aria-label={`Picture of ${names}. Arrow keys move the view, plus and minus zoom, F fits.`}
          onKeyDown={steer}
        />
        {stage && <Overlay stage={stage} content={content} grips={grips} />}
        {stage && (
          <Toolbar viewport={stage.viewport} flat={content.space.flat} onFit={() => fit(stage)} onSave={save} />
        )}
        {unavailable && (
          <p class="no-picture muted" role="alert">
            WebGL is not available here, so there is no picture. The values are listed all the same.
          </p>
        )}
      </div>
      {film && <FilmBar film={film} progress={progress} onProgress={setProgress} />}
      <div class="caption muted">
        {content.space.caption}
        <span>{grid}</span>
      </div>
    </div>
  );
}

/** The picture's title is no part of it, since that comes and goes as a formula is typed. */
function subjectOf({ item, picture, tab = '' }: Shown<Drawing>): string {
  return `${item.id} ${tab} ${picture.space} ${picture.viewFrom !== undefined}`;
}

/** Ties a stage to a canvas for as long as the component lives, and renders the component again after each frame. */
function useStage(content: StageContent, onResize: (stage: Stage) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [unavailable, setUnavailable] = useState(false);
  const [, setFrames] = useState(0);
  const latestOnResize = useRef(onResize);
  latestOnResize.current = onResize;

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element?.getContext('webgl2', { antialias: true, alpha: false })) {
      setUnavailable(true);
      return;
    }
    const made = new Stage(element, content, savedView().pose, () => setFrames((count) => count + 1));
    const measure = () => made.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(() => {
      measure();
      latestOnResize.current(made);
      // A resized canvas is blank, and the next frame would come too late to hide that.
      made.draw();
    });
    measure();
    observer.observe(element);
    setStage(made);
    return () => {
      observer.disconnect();
      made.dispose();
    };
  }, []);
  const pose = stage?.viewport.pose;
  useEffect(() => pose && saveView({ pose }), [pose]);
  return { canvas, stage, unavailable };
}
