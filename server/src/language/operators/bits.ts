import { Refusal } from '../problem';

/** No shift of a whole number by more than this fits in 53 bits, or leaves anything. */
const MAX_SHIFT = 64n;

const BIT_OPERATIONS = new Map<string, (left: bigint, right: bigint) => bigint>([
  ['&', (left, right) => left & right],
  ['|', (left, right) => left | right],
  ['<<', (left, right) => left << shift(right)],
  ['>>', (left, right) => left >> shift(right)],
]);

function shift(places: bigint): bigint {
  if (places < 0n)
    throw new Refusal('out-of-range', 'A shift cannot be negative.', { hint: 'Shift the other way.', parameter: 1 });
  return places > MAX_SHIFT ? MAX_SHIFT : places;
}

export function toBits(value: number, parameter: number): bigint {
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new Refusal('out-of-range', 'Bit operators take whole numbers of up to 53 bits.', {
    hint: 'Use floor(x).',
    parameter,
  });
}

export function applyBitOperator(symbol: string, left: number, right: number): number | undefined {
  const operation = BIT_OPERATIONS.get(symbol);
  if (!operation) return undefined;
  const result = Number(operation(toBits(left, 0), toBits(right, 1)));
  if (Number.isSafeInteger(result)) return result;
  throw new Refusal('out-of-range', 'The result needs more than 53 bits.', {
    hint: 'For a large power of two, write 2^n.',
  });
}
