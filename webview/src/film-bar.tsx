import { useState } from 'preact/hooks';
import type { Film } from '../../server/src/protocol/marks';
import { IconButton } from './icon-button';
import { usePlayback } from './playback';

interface Props {
  readonly film: Film;
  /** From 0 to 1; undefined until the film is first played or scrubbed. */
  readonly progress: number | undefined;
  readonly onProgress: (progress: number) => void;
}

export function frameIndex({ frames, start }: Film, progress: number | undefined): number {
  return progress === undefined ? start : Math.round(progress * (frames.length - 1));
}

/** Plays a film once through, or scrubs it. */
export function FilmBar({ film, progress, onProgress }: Props) {
  const [playing, setPlaying] = useState(false);
  const [index, last] = [frameIndex(film, progress), film.frames.length - 1];
  const caption = film.frames.at(index)?.caption;
  usePlayback(playing, (seconds) => {
    const next = Math.min((progress ?? 0) + seconds / film.seconds, 1);
    onProgress(next);
    if (next === 1) setPlaying(false);
  });
  const toggle = () => {
    if (!playing && index === last) onProgress(0);
    setPlaying(!playing);
  };
  return (
    <div class="bar">
      <IconButton icon={playing ? 'debug-pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={toggle} />
      <input
        type="range"
        max={last}
        value={index}
        aria-label="Frame"
        aria-valuetext={caption}
        onInput={(event) => onProgress(event.currentTarget.valueAsNumber / Math.max(last, 1))}
      />
      <span class="film-caption one-line" title={caption}>
        {caption}
      </span>
    </div>
  );
}
