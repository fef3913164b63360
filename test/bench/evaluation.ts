import assert from 'node:assert/strict';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { CACHE, ROOT } from '../../scripts/support/paths.mjs';
import { CLI, folderWith } from '../support/gmath';
import { everydayLines } from './lines';
import { median, megabytes, microseconds, ms, node, race, times } from './measure';
import { glmSource } from './sources';

const MATHJS_SCRIPT = join(__dirname, 'mathjs-script.mjs');
let bundle;

/** Runs a task of in-process.ts. It is bundled, since tsx's way of keeping names slows every closure. */
function inProcess(...args) {
  if (!bundle) {
    bundle = join(CACHE, 'bench', 'in-process.js');
    const entryPoints = [join(__dirname, 'in-process.ts')];
    const external = ['mathjs', 'web-tree-sitter'];
    buildSync({ entryPoints, outfile: bundle, bundle: true, platform: 'node', target: 'node20', external });
  }
  return JSON.parse(node('--expose-gc', bundle, ...args));
}

function againstMathjs(work, factor, [ours, theirs], unit = ms, remark = '') {
  return {
    work,
    ours: `${unit(ours)}: ${times(theirs / ours)}`,
    beside: `mathjs ${unit(theirs)}${remark}`,
    target: `${factor}× mathjs`,
    isMet: theirs / ours >= factor,
  };
}

export function lines() {
  return [againstMathjs('Parse and evaluate an everyday line', 10, inProcess('lines'), microseconds)];
}

export function check() {
  const { ours, mathjs } = everydayLines(16_000);
  const folder = folderWith({ 'lines.gmath': ours.join('\n'), 'lines.txt': mathjs.join('\n') });
  const results = race(
    15,
    () => node(CLI, 'check', join(folder, 'lines.gmath')),
    () => node(MATHJS_SCRIPT, join(folder, 'lines.txt')),
  );
  return [againstMathjs('`gmath check` on 16,000 such lines', 5, results)];
}

export function start() {
  const folder = folderWith({ 'line.txt': 'norm([3, 4])', 'empty.js': '' });
  const results = race(
    7,
    () => assert.equal(node(CLI, 'eval', 'length(3, 4)'), '5\n'),
    () => assert.equal(node(MATHJS_SCRIPT, join(folder, 'line.txt')), '5\n'),
    () => node(join(folder, 'empty.js')),
  );
  return [againstMathjs('Cold start to the first result', 4, results, ms, `; bare Node ${ms(results[2])}`)];
}

export function samples() {
  const results = inProcess('samples');
  return [againstMathjs('A million samples of a formula', 5, results, ms, `; JavaScript ${ms(results[2])}`)];
}

export function scale() {
  const growth = (work, language, count, textOf, hintsOf) => {
    const [small, large] = [count, 10 * count].map((size) => {
      const path = join(folderWith({ input: textOf(size) }), 'input');
      const runs = [1, 2, 3].map(() => inProcess('analysis', path, language, join(ROOT, 'dist', 'grammars')));
      assert.equal(runs[0].hints, hintsOf(size));
      return (measure) => median(runs.map((run) => run[measure]));
    });
    const [time, heap, trees] = ['time', 'heap', 'trees'].map((measure) => large(measure) / small(measure));
    const ofTrees = (text) => (language === 'gmath' ? '' : `; trees ${text}`);
    return {
      work,
      ours: `${ms(large('time'))}: ${times(time)}; heap ${megabytes(large('heap'))}: ${times(heap)}${ofTrees(`${megabytes(large('trees'))}: ${times(trees)}`)}`,
      beside: `a tenth: ${ms(small('time'))}; ${megabytes(small('heap'))}${ofTrees(megabytes(small('trees')))}`,
      target: 'at most 12×',
      isMet: Math.max(time, heap, trees) <= 12,
    };
  };
  const sheetOf = (count) => everydayLines(count).ours.join('\n');
  return [
    growth('Full analysis of 100,000 lines of C++', 'cpp', 10_000, glmSource, (count) => count / 10),
    growth('Full analysis of 160,000 statements', 'gmath', 16_000, sheetOf, (count) => count),
  ];
}
