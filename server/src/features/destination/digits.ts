import { formatNumber } from '../../language/display/numbers';

/** Two steps of a float32, as a share of its size. */
export const FLOAT32_NOISE = 2.4e-7;
/** Enough for any float32. */
const MAX_DIGITS = 9;

/** Of the roundings of these values that pass a test, the one with the fewest digits. */
function shortest(
  values: readonly number[],
  maxDigits: number,
  holds: (rounded: number) => boolean,
): number | undefined {
  const roundings = Array.from({ length: maxDigits }, (_, fewer) =>
    values.map((value) => Number(value.toPrecision(fewer + 1))),
  );
  return roundings.flat().find(holds);
}

/**
 * A number as someone would write it. One that is short stays; one that is rounding noise away from a short one
 * becomes that (90, not 89.99999); any other gets the digits that give the same float32.
 */
export function tidyNumber(value: number): string {
  const single = Math.fround(value);
  if (Number.isSafeInteger(value) && single !== value) return String(value);
  const within = (share: number) => (rounded: number) => Math.abs(rounded - value) <= Math.abs(value) * share;
  const isNoise = within(FLOAT32_NOISE);
  const tidy =
    (single === value && !Number.isInteger(value) ? undefined : shortest([value], 10, within(1e-14))) ??
    shortest([value], 4, isNoise) ??
    (Number.isSafeInteger(value) ? value : undefined) ??
    shortest([value, single], MAX_DIGITS, (rounded) => Math.fround(rounded) === single && isNoise(rounded));
  return formatNumber(tidy ?? value, 12);
}

/** For a number that is held as a float64, whose last two digits are only rounding. */
export function tidyDouble(value: number): string {
  return formatNumber(value, 15);
}
