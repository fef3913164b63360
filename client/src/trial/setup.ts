import type { TrialAction, TrialSetup, WrittenInput } from '../../../server/src/protocol/trial';

/** Returns the setup after an action. `save` and `stop` leave it as it is. */
export function setupAfter(setup: TrialSetup, action: TrialAction): TrialSetup {
  switch (action.kind) {
    case 'setInput': {
      const { name, text } = action;
      const others = setup.inputs.filter(([other]) => other !== name);
      const written = setup.written?.filter((input) => input.name !== name);
      return { ...setup, written, inputs: text === undefined ? others : [...others, [name, text]] };
    }
    case 'setTurn':
      return { ...setup, turns: [...new Map([...setup.turns, [action.loop, action.turn]])] };
    case 'drawAllTurns':
      return { ...setup, drawsAllTurns: action.isOn };
    case 'study':
      return { ...setup, study: action.study };
    case 'reset':
      return { ...setup, inputs: [], turns: [], written: undefined };
    case 'save':
    case 'stop':
      return setup;
  }
}

/** The inputs that the file now gives are no longer the user's changes, but are remembered in case the edit is undone. */
export function setupAfterSaving(setup: TrialSetup, written: readonly WrittenInput[]): TrialSetup {
  const isOther = (name: string) => !written.some((input) => input.name === name);
  const changed = written.filter(({ text, replaced }) => text !== replaced);
  return {
    ...setup,
    inputs: setup.inputs.filter(([name]) => isOther(name)),
    written: [...(setup.written ?? []).filter(({ name }) => isOther(name)), ...changed],
  };
}
