import { useState } from 'preact/hooks';
import type { Control, TrialView } from '../../../server/src/protocol/trial';
import type { Shown } from '../views/view-props';

/** Which inputs are on the stage, and which of them offers its rings. */
export function useInputs(view: TrialView | undefined) {
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [focused, setFocused] = useState<string>();
  const controls = view?.controls ?? [];
  const isDrawn = ({ name, isStaged }: Control) => choices.get(name) ?? isStaged;
  const drawn = controls.filter(isDrawn);
  const turnable = drawn.filter(({ handles }) => handles.some(({ kind }) => kind === 'ring'));
  const turned = turnable.find(({ name }) => name === focused) ?? turnable.at(0);
  const shown = drawn.flatMap((control): Shown[] => {
    const { item, name, handles } = control;
    const grips = handles.map((handle) => ({ handle, target: { input: name } }));
    return item ? [{ item, picture: item.pictures[0], grips, chosen: control === turned }] : [];
  });
  return {
    shown,
    isDrawn,
    onToggleDrawn: (control: Control) => setChoices(new Map([...choices, [control.name, !isDrawn(control)]])),
    onFocus: (control: Control) => {
      if (turnable.includes(control)) setFocused(control.name);
    },
  };
}
