import { useEffect, useRef, useState } from 'preact/hooks';
import { send } from './host';
import { IconButton } from './icon-button';
import { usePlayback } from './playback';

/**
 * Runs `clock()`, which is back at 0 once nothing shown reads it. The next time is requested only when the last one is
 * on show, so a slow scene skips frames and keeps up with real time.
 */
export function ClockBar({ shownSeconds }: { readonly shownSeconds: number }) {
  const [playing, setPlaying] = useState(false);
  const [seconds, setSeconds] = useState(0);
  usePlayback(playing, (elapsed) => setSeconds((before) => before + elapsed));
  const requested = useRef(0);
  useEffect(() => {
    if (shownSeconds !== requested.current || seconds === requested.current) return;
    requested.current = seconds;
    send({ kind: 'clock', seconds });
  }, [seconds, shownSeconds]);
  useEffect(() => () => send({ kind: 'clock', seconds: 0 }), []);
  return (
    <div class="bar">
      <IconButton
        icon={playing ? 'debug-pause' : 'play'}
        label={playing ? 'Pause the Clock' : 'Run the Clock'}
        onClick={() => setPlaying(!playing)}
      />
      <IconButton icon="debug-restart" label="Reset the Clock" onClick={() => setSeconds(0)} />
      <span class="code">clock() = {shownSeconds.toFixed(2)} s</span>
    </div>
  );
}
