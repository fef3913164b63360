// The measurements that run inside one process. This file is bundled as a release is, and prints one line of JSON.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Analysis } from '../../server/src/analysis/analysis';
import { Documents } from '../../server/src/analysis/documents';
import { sheetSnapshot } from '../../server/src/analysis/sheet';
import { findHints } from '../../server/src/features/hints';
import { findProblems } from '../../server/src/features/problems';
import { toJson } from '../../server/src/language/display/json';
import { componentFunctions } from '../../server/src/library/change/probe';
import { diskWorkspace } from '../../server/src/lsp/disk';
import { DEFAULT_SETTINGS } from '../../server/src/protocol/settings';
import { everydayLines } from './lines';
import { race, timeAwaiting } from './measure';

const sheet = (text) => new Analysis(sheetSnapshot(text, DEFAULT_SETTINGS));
const valuesOf = (analysis) => analysis.entries.all.map((entry) => analysis.resultOf(entry).shown.value);

function assertClose(ours, theirs) {
  const [left, right] = [[ours].flat(2), [theirs].flat(2)];
  assert.equal(left.length, right.length);
  left.forEach((value, at) =>
    assert.ok(Math.abs(value - right[at]) <= 1e-9 * (1 + Math.abs(value)), `${ours} ${theirs}`),
  );
}

const TASKS = {
  /** Milliseconds a line: ours, then mathjs's. */
  async lines() {
    const math = await import('mathjs');
    const [count, rounds] = [1000, 201];
    const sets = Array.from({ length: rounds }, (_, round) => everydayLines(count, round * count));
    const texts = sets.map(({ ours }) => ours.join('\n'));
    let ours, theirs;
    const times = race(
      rounds,
      (round) => (ours = valuesOf(sheet(texts[round]))),
      (round) => (theirs = sets[round].mathjs.map((line) => math.evaluate(line))),
    );
    theirs.forEach((value, line) => assertClose(toJson(ours[line]), value.valueOf()));
    return times.map((time) => time / count);
  },

  /** Milliseconds for a million: ours as a chart samples it, mathjs's, plain JavaScript's. */
  async samples() {
    const math = await import('mathjs');
    const formula = 'sin(x)*x^2 + exp(-x)';
    const sums = [0, 0, 0];
    const times = race(
      5,
      () => {
        const analysis = sheet(`x -> ${formula}`);
        const [f] = componentFunctions(valuesOf(analysis)[0], [0], analysis.evaluationAt(0));
        let sum = 0;
        for (let step = 0; step < 1e6; step++) sum += f(step / 1e5);
        sums[0] = sum;
      },
      () => {
        const [compiled, scope] = [math.compile(formula), new Map()];
        let sum = 0;
        for (let step = 0; step < 1e6; step++) sum += compiled.evaluate(scope.set('x', step / 1e5));
        sums[1] = sum;
      },
      () => {
        const f = (x) => Math.sin(x) * x ** 2 + Math.exp(-x);
        let sum = 0;
        for (let step = 0; step < 1e6; step++) sum += f(step / 1e5);
        sums[2] = sum;
      },
    );
    for (const sum of sums) assertClose(sum, sums[2]);
    return times;
  },

  /** Every hint and problem of a file, once a first small document has loaded the code and the grammar. */
  async analysis(path, language, grammars) {
    const documents = new Documents(diskWorkspace(grammars));
    const analyse = (text) =>
      documents
        .open({ uri: pathToFileURL(path).href, language, text, settings: DEFAULT_SETTINGS })
        .answer((analysis) => {
          const whole = { start: 0, end: text.length };
          assert.deepEqual(findProblems(analysis, whole, DEFAULT_SETTINGS), []);
          return findHints(analysis, whole, DEFAULT_SETTINGS.significantDigits).length;
        });
    const held = () => {
      globalThis.gc();
      return process.memoryUsage();
    };
    const text = readFileSync(path, 'utf8');
    await analyse(text.split('\n', 402).join('\n'));
    const before = held();
    let hints;
    const time = await timeAwaiting(async () => (hints = await analyse(text)));
    const after = held();
    // WebAssembly's memory starts with room to spare, so its growth would leave out what a small file takes.
    return { time, heap: after.heapUsed - before.heapUsed, trees: after.external, hints };
  },
};

const [task, ...args] = process.argv.slice(2);
void TASKS[task](...args).then((result) => console.log(JSON.stringify(result)));
