import { NOTHING } from '../../language/value';
import { hostNumber, known } from '../values/abstract-value';
import { write } from './assignments';
import type { Evaluated, Frame, Operand } from './frame';
import { subjectOf } from './members';

// Functions of the standard libraries that move or copy values, whatever their type.

/** Nothing for any other function. */
export function callStandardFunction(frame: Frame, path: string, args: readonly Operand[]): Evaluated | undefined {
  const { rules } = frame;
  const [first, second] = args;
  if (
    args.length === 2 &&
    /^(?:std\.swap|Swap|(?:(?:std|core)\.)?mem\.swap)$/.test(path) &&
    rules.isStatic &&
    !rules.sharesObjects
  )
    return swap(
      frame,
      ...(rules.family === 'rust'
        ? ([subjectOf(frame, first), subjectOf(frame, second)] as const)
        : ([first, second] as const)),
    );
  if (args.length !== 1) return undefined;
  if (path === 'Object.freeze') return freeze(frame, first);
  const isSize = /^(?:std\.size|UE_ARRAY_COUNT|_countof|ARRAYSIZE)$/.test(path) && first.held.kind === 'list';
  return isSize ? { held: known(hostNumber(first.held.items.length, 'u64'), first.held.provenance) } : undefined;
}

function swap(frame: Frame, first: Evaluated, second: Evaluated): Evaluated | undefined {
  if ([first, second].some(({ place, isUnseen }) => !place || isUnseen)) return undefined;
  write(frame, first, second.held);
  write(frame, second, first.held);
  return { held: known(NOTHING) };
}

/** Writing to a frozen object throws in a module, so no line after such a write has a value to get wrong. */
function freeze({ container: { outline } }: Frame, { held }: Operand): Evaluated | undefined {
  return /^(?:import|export)\b/m.test(outline.file.text) ? { held } : undefined;
}

/** Rust's `clone` of a number or a math value. */
export function callCopyingMethod(
  frame: Frame,
  receiver: Operand,
  name: string,
  args: readonly Operand[],
): Evaluated | undefined {
  const { held } = subjectOf(frame, receiver);
  const isCopy = frame.rules.family === 'rust' && args.length === 0 && name === 'clone' && held.kind === 'known';
  return isCopy ? { held } : undefined;
}
