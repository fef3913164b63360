import { FilmBar } from '../film-bar';

interface Props {
  /** The number of frames after the initial one. */
  readonly frames: number;
  /** Its duration in real time. It plays slower or faster where that is too short or too long to watch. */
  readonly seconds: number;
  readonly captionOf: (frame: number) => string;
  readonly progress: number | undefined;
  readonly onProgress: (progress: number) => void;
}

/** The film's play button and scrubber, for a view that draws its own frames. It rests at the end. */
export function Player({ frames, seconds, captionOf, progress, onProgress }: Props) {
  const film = {
    frames: Array.from({ length: frames + 1 }, (_, frame) => ({ caption: captionOf(frame), marks: [] })),
    start: frames,
    seconds: Math.min(20, Math.max(2, seconds)),
  };
  return <FilmBar film={film} progress={progress} onProgress={onProgress} />;
}
