export function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

export const median = (times) => percentile(times, 0.5);

export function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function timeAwaiting(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The times of `count` rounds, after a quarter as many to warm up. */
export async function repeat(count, work) {
  const samples = [];
  for (let round = 0; round < count * 1.25; round++) samples.push(await timeAwaiting(() => work(round)));
  return samples.slice(-count);
}

export async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

const figure = (amount) => Number(amount.toPrecision(amount < 100 ? 2 : 3)).toLocaleString('en-US');

export const count = (amount) => amount.toLocaleString('en-US');
export const millions = (amount) => `${figure(amount / 1e6)} million`;
export const ms = (milliseconds) => `${figure(milliseconds)} ms`;
export const microseconds = (milliseconds) => `${figure(milliseconds * 1000)} µs`;
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const spread = (samples) => `${ms(median(samples))}, p95 ${ms(percentile(samples, 0.95))}`;
