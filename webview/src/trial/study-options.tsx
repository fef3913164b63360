import { FRAME_COUNTS, type LoopView, type StudyView, type TrialView } from '../../../server/src/protocol/trial';
import { act } from './act';
import { TextBox } from './text-box';

export function StudyOptions({
  study,
  numbers,
}: {
  readonly study: StudyView;
  readonly numbers: TrialView['numbers'];
}) {
  if (study.kind === 'plot') {
    const { against, from, to } = study;
    const setRange = (range: { from?: number; to?: number }) =>
      act({ kind: 'study', study: { kind: 'plot', against, from, to, ...range } });
    return (
      <div class="options">
        <Choice
          label="Against"
          chosen={against}
          names={numbers}
          onChoose={(name) => act({ kind: 'study', study: { kind: 'plot', against: name } })}
        />
        <NumberBox label="from" value={from} onCommit={(number) => setRange({ from: number })} />
        <NumberBox label="to" value={to} onCommit={(number) => setRange({ to: number })} />
      </div>
    );
  }
  const { count, variable, variables, isPicked } = study;
  const setCount = (number: number = FRAME_COUNTS.usual) =>
    act({ kind: 'study', study: { kind: 'frames', count: number, variable: isPicked ? variable : undefined } });
  return (
    <div class="options">
      <Choice
        label="Plot"
        chosen={isPicked ? variable : AT_CURSOR}
        names={[AT_CURSOR, ...variables]}
        onChoose={(name) =>
          act({ kind: 'study', study: { kind: 'frames', count, variable: name === AT_CURSOR ? undefined : name } })
        }
      />
      <NumberBox label="Frames" value={count} onCommit={setCount} />
    </div>
  );
}

const AT_CURSOR = 'what is at the cursor';

export function TurnPickers({ loops, drawsAll }: { readonly loops: readonly LoopView[]; readonly drawsAll: boolean }) {
  return (
    <div class="turns">
      {loops.map(({ index, header, count, turn }) => (
        <label key={index}>
          <span class="code one-line" title={header}>
            {header}
          </span>
          <input
            type="range"
            min={1}
            max={count}
            value={turn + 1}
            aria-label={`Iteration of ${header}`}
            onInput={(event) => act({ kind: 'setTurn', loop: index, turn: event.currentTarget.valueAsNumber - 1 })}
          />
          <span>{`${turn + 1} of ${count}`}</span>
        </label>
      ))}
      <label class="toggle">
        <input
          type="checkbox"
          role="switch"
          checked={drawsAll}
          onChange={() => act({ kind: 'drawAllTurns', isOn: !drawsAll })}
        />
        Draw all iterations
      </label>
    </div>
  );
}

function Choice(props: {
  label: string;
  chosen: string | undefined;
  names: readonly string[];
  onChoose: (name: string) => void;
}) {
  return (
    <label class="choice">
      <span class="muted">{props.label}</span>
      <select
        class="field"
        aria-label={props.label}
        value={props.chosen}
        onChange={(event) => props.onChoose(event.currentTarget.value)}
      >
        {props.names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A text box for a number. Emptying it restores the default, and text that is no number is ignored. */
function NumberBox({ label, value, onCommit }: { label: string; value: number; onCommit: (number?: number) => void }) {
  const commit = (text: string) => {
    if (text === '') onCommit();
    else if (Number.isFinite(Number(text))) onCommit(Number(text));
  };
  return (
    <label>
      <span class="muted">{label}</span>
      <TextBox label={label} value={String(Number(value.toPrecision(6)))} onCommit={commit} />
    </label>
  );
}
