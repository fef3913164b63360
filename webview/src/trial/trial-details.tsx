import type { ComponentChildren } from 'preact';
import type { Item } from '../../../server/src/protocol/scene';
import type { Control, Finding, TrialView } from '../../../server/src/protocol/trial';
import { Section } from '../details/section';
import { send } from '../host';
import type { Palette } from '../palette';
import { ControlRow } from './control-row';
import { StudyOptions, TurnPickers } from './study-options';

interface Props {
  readonly view: TrialView;
  readonly palette: Palette;
  readonly isDrawn: (control: Control) => boolean;
  readonly onToggleDrawn: (control: Control) => void;
  readonly onFocus: (control: Control) => void;
}

/** The controls of a trial. Sections that appear with certain inputs come last, so that no slider shifts under the pointer. */
export function TrialDetails({ view, palette, isDrawn, onToggleDrawn, onFocus }: Props) {
  const { controls, study, loops, skipped } = view;
  return (
    <>
      {study && <StudyOptions study={study} numbers={view.numbers} />}
      {loops.length > 0 && study?.kind !== 'frames' && (
        <Section title="Iteration">
          <TurnPickers loops={loops} drawsAll={view.drawsAllTurns} />
        </Section>
      )}
      <Section title="Inputs">
        {controls.length === 0 && <p class="muted remark">Its math depends on nothing that can be varied.</p>}
        <ul class="controls">
          {controls.map((control) => (
            <ControlRow
              key={control.name}
              control={control}
              palette={palette}
              drawn={isDrawn(control)}
              onToggleDrawn={() => onToggleDrawn(control)}
              onFocus={() => onFocus(control)}
            />
          ))}
        </ul>
      </Section>
      {skipped.length > 0 && (
        <Section title="Skipped">
          <p class="muted remark">Not modelled, and taken to change nothing:</p>
          <ul class="skipped">
            {skipped.map((call) => (
              <li>
                <Link to={call} class="one-line">
                  <span class="code">{call.text}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

const VERDICT_ICONS = { agrees: 'pass', differs: 'warning', none: 'info' };

/** The trial's result and warnings, shown under the picture so that they need no scrolling. */
export function TrialFindings({ view, chosen }: { readonly view: TrialView; readonly chosen: Item | undefined }) {
  const { study, nonFinite, isCutShort, skipped } = view;
  const verdict = study?.kind === 'frames' ? study.verdict : undefined;
  return (
    <div class="findings" role="status">
      {!study && (
        <p class="read-out-line code one-line" aria-hidden>
          {chosen && `${chosen.name} = ${chosen.value.replaceAll('\n', '; ')}`}
          {chosen?.basis === 'assumed' && <span class="muted"> assumed</span>}
        </p>
      )}
      {nonFinite && (
        <FindingLine icon="warning">
          <Link to={nonFinite}>{nonFinite.text}</Link>
        </FindingLine>
      )}
      {isCutShort && <FindingLine icon="warning">The function is too long to follow to its end.</FindingLine>}
      {study?.kind === 'frames' && (
        <FindingLine icon={VERDICT_ICONS[verdict?.kind ?? 'none']}>
          {verdict?.text ?? 'Running at 30, 60 and 144 Hz…'}
          {skipped.length > 0 && (
            <span class="muted">{` ${skipped.length === 1 ? 'One call is' : `${skipped.length} calls are`} skipped.`}</span>
          )}
        </FindingLine>
      )}
    </div>
  );
}

function FindingLine({ icon, children }: { readonly icon: string; readonly children: ComponentChildren }) {
  return (
    <p class="finding">
      <span class={`codicon codicon-${icon}`} aria-hidden="true" />
      <span>{children}</span>
    </p>
  );
}

interface LinkProps {
  readonly to: Finding;
  readonly class?: string;
  readonly children: ComponentChildren;
}

function Link({ to: { place }, class: classes = '', children }: LinkProps) {
  return (
    <button type="button" class={`link ${classes}`} title="Go to it" onClick={() => send({ kind: 'reveal', place })}>
      {children}
    </button>
  );
}
