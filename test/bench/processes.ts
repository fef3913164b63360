import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { CACHE, ROOT } from '../../scripts/support/paths.mjs';

/** The build whose command and server are measured. */
export const build = { folder: join(ROOT, 'dist') };

/** Runs a new Node process. It gets no environment, since variables such as NODE_OPTIONS would add time of their own. */
export function timedProcess(args, goodStatuses = [0]) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', join(__dirname, 'cpu-time.cjs'), ...args], {
    env: {},
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const [, stdout, stderr, cpu] = output;
  if (!goodStatuses.includes(status))
    throw new Error(`node ${args.join(' ')} ended with ${status}:\n${stdout.slice(0, 500)}${stderr}`);
  return { stdout, elapsed: performance.now() - start, cpu: Number(cpu) };
}

export const node = (...args) => timedProcess(args).stdout;

let bundle;

/** in-process.ts as a script. It is bundled, since tsx's way of keeping names slows every closure. */
export function inProcessBundle() {
  if (!bundle) {
    bundle = join(CACHE, 'bench', 'in-process.js');
    const entryPoints = [join(__dirname, 'in-process.ts')];
    const external = ['mathjs', 'web-tree-sitter'];
    buildSync({ entryPoints, outfile: bundle, bundle: true, platform: 'node', target: 'node20', external });
  }
  return bundle;
}
