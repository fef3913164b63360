import { walkTrace } from '../../language/trace';
import type { RecordedLine } from '../interpreter/recorder';
import type { TrialInput } from './inputs';
import { isMathName } from './likely-types';

/** The inputs that the lines of one run have assumed or lacked, with repeats. */
export function inputsUsedIn(lines: readonly RecordedLine[]): TrialInput[] {
  return lines.flatMap(inputsOf).flatMap(splitRecord);
}

/** The result of a call that stands alone, or of one that only fetches an object, is no input to any math. */
function inputsOf({ kind, trace }: RecordedLine): TrialInput[] {
  const isBare = kind !== 'condition' && ['call', 'name', 'member', 'other'].includes(trace.form);
  return walkTrace(trace).flatMap((part): TrialInput[] => {
    const { fact } = part;
    if (fact.status === 'known') {
      const own = fact.assumptions.filter(({ origin, value }) => origin !== 'tried' && value.kind !== 'nothing');
      return own.map(({ name, value, origin, span }) => ({ name, start: value, origin, span }));
    }
    const isWhole = part === trace;
    if (fact.status === 'failed') return [];
    // In `list.add(item)` only the method's name suggests a vector, which is too weak a reason to offer an input.
    const isDoubtful = isWhole && kind === 'expression' && !part.call;
    const inputs = fact.inputs.filter(({ name, example }) =>
      isDoubtful ? example && isMathName(name) : (example ?? (isWhole && !isBare)),
    );
    return inputs.map(({ name, example }) => ({ name, start: example, origin: 'example' }));
  });
}

/** Each field of a record of settings is an input of its own. Text that the code gives is none. */
function splitRecord(input: TrialInput): TrialInput[] {
  const { name, start, origin } = input;
  if (start?.kind === 'string' && origin !== 'example') return [];
  if (start?.kind !== 'record' || start.type) return [input];
  return [...start.value].flatMap(([field, value]) =>
    value.kind === 'nothing' ? [] : splitRecord({ name: `${name}.${field}`, start: value, origin }),
  );
}
