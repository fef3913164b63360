import { useState } from 'preact/hooks';
import type { Control } from '../../../server/src/protocol/trial';
import { Dot } from '../details/item-row';
import { NumberField, type NumberGrip } from '../details/number-field';
import { NumberRows } from '../details/number-rows';
import { IconButton } from '../icon-button';
import type { Palette } from '../palette';
import { act } from './act';
import { TextBox } from './text-box';

interface Props {
  readonly control: Control;
  readonly palette: Palette;
  /** Its picture is on the stage. */
  readonly drawn: boolean;
  readonly onToggleDrawn: () => void;
  readonly onFocus: () => void;
}

/** One input: a toggle, a slider or its numbers, and a box in which any expression can be typed for it. */
export function ControlRow({ control, palette, drawn, onToggleDrawn, onFocus }: Props) {
  const { name, text, origin, problem, toggle, item, fixed, isChanged } = control;
  const [isTyping, setTyping] = useState(false);
  const numbers = control.handles.flatMap((handle): NumberGrip[] =>
    handle.kind === 'number' ? [{ handle, target: { input: name }, owner: name }] : [],
  );
  const slider = numbers.find(({ handle }) => handle.range);
  const hasParts = !slider && numbers.length > 0;
  const [isUnfolded, setUnfolded] = useState(false);
  const hasGroups = hasParts && !isTyping && numbers.some(({ handle }) => handle.group !== '');
  const isStacked = hasGroups && isUnfolded;
  const set = (typed: string | undefined) => act({ kind: 'setInput', name, text: typed === '' ? undefined : typed });
  const box = <TextBox label={`Value of ${name}`} value={text} placeholder={fixed ?? 'type a value'} onCommit={set} />;
  return (
    <li
      class={['control', isStacked && 'stacked', !control.isUsed && 'unused', isChanged && 'changed']
        .filter(Boolean)
        .join(' ')}
      onPointerDown={onFocus}
      onFocusIn={onFocus}
    >
      <span class="control-name" title={`${name}: ${origin}`}>
        {item && drawn && <Dot color={palette.color(item.ink)} />}
        <span class="code one-line">{name}</span>
      </span>
      <div class="control-body">
        {toggle !== undefined ? (
          <label class="toggle">
            <input
              type="checkbox"
              role="switch"
              aria-label={name}
              checked={toggle}
              onChange={() => set(String(!toggle))}
            />
            <span class="code">{text}</span>
          </label>
        ) : slider ? (
          <>
            <NumberField {...slider} />
            {box}
          </>
        ) : hasGroups && !isUnfolded ? (
          <button
            type="button"
            class="code muted one-line"
            aria-label={`Numbers of ${name}`}
            onClick={() => setUnfolded(true)}
          >
            {summaryOf(numbers)}
          </button>
        ) : hasParts && !isTyping ? (
          <NumberRows numbers={numbers} />
        ) : (
          box
        )}
      </div>
      <span class="control-tools">
        {isChanged && <IconButton icon="discard" label={`Reset ${name}`} onClick={() => set(undefined)} />}
        {hasGroups && (
          <IconButton
            icon={isUnfolded ? 'chevron-up' : 'chevron-down'}
            label={`${isUnfolded ? 'Fold' : 'Unfold'} ${name}`}
            onClick={() => setUnfolded(!isUnfolded)}
          />
        )}
        {hasParts && (!hasGroups || isUnfolded) && (
          <IconButton icon="edit" label={`Type ${name}`} pressed={isTyping} onClick={() => setTyping(!isTyping)} />
        )}
        {item && (
          <IconButton
            icon={drawn ? 'eye' : 'eye-closed'}
            label={`${drawn ? 'Hide' : 'Show'} input ${name}`}
            onClick={onToggleDrawn}
          />
        )}
      </span>
      {problem && (
        <p class="control-problem" role="alert">
          {problem}
        </p>
      )}
    </li>
  );
}

/** `position (0, 1, 0) · rotation (0°, 30°, 0°)`; a scale of 1 is left out. */
function summaryOf(numbers: readonly NumberGrip[]): string {
  const groups = [...new Set(numbers.map(({ handle }) => handle.group))];
  const summaries = groups.flatMap((group) => {
    const texts = numbers.flatMap(({ handle }) =>
      handle.group === group ? [handle.literals[0].text.replace('deg', '°')] : [],
    );
    return group === 'scale' && texts.every((text) => text === '1') ? [] : [`${group} (${texts.join(', ')})`];
  });
  return summaries.join(' · ');
}
