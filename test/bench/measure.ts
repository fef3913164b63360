import { spawnSync } from 'node:child_process';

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

/** The median time of each contender. They take turns, so that a busy spell of the machine costs them all alike. */
export function race(rounds, ...contenders) {
  const times = Array.from({ length: rounds }, (_, round) => contenders.map((work) => timeOf(() => work(round))));
  return contenders.map((_, position) => median(times.map((round) => round[position])));
}

/** What a new Node process prints. It must succeed. Variables such as NODE_OPTIONS would add time of their own. */
export function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: {},
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}:\n${stdout.slice(0, 500)}${stderr}`);
  return stdout;
}

const figure = (amount) => Number(amount.toPrecision(amount < 100 ? 2 : 3)).toLocaleString('en-US');

export const ms = (milliseconds) => `${figure(milliseconds)} ms`;
export const microseconds = (milliseconds) => `${figure(milliseconds * 1000)} µs`;
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const spread = (samples) => `${ms(median(samples))}, p95 ${ms(percentile(samples, 0.95))}`;
