/** The largest number whose factorial a float64 holds. */
const MAX_FACTORIAL = 170;
const BEYOND_FLOATS = 2n ** 1024n;

/** Correctly rounded; infinite where it overflows. */
export function factorial(n: number): number {
  if (n > MAX_FACTORIAL) return Infinity;
  let product = 1n;
  for (let factor = 2n; factor <= n; factor++) product *= factor;
  return Number(product);
}

/** Correctly rounded; infinite where it overflows, which ends the loop within about a thousand rounds. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  const [all, taken] = [BigInt(n), BigInt(Math.min(k, n - k))];
  let ways = 1n;
  for (let count = 1n; count <= taken && ways < BEYOND_FLOATS; count++) ways = (ways * (all - taken + count)) / count;
  return Number(ways);
}
