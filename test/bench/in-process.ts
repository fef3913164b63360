// The measurements that run inside one process. This file is bundled as a release is, and prints one line of JSON.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Analysis } from '../../server/src/analysis/analysis';
import { Documents } from '../../server/src/analysis/documents';
import { sheetSnapshot } from '../../server/src/analysis/sheet';
import { findFiles } from '../../server/src/cli/find-files';
import { findHints } from '../../server/src/features/hints';
import { findProblems } from '../../server/src/features/problems';
import { Budget } from '../../server/src/language/budget';
import { toJson } from '../../server/src/language/display/json';
import { componentFunctions } from '../../server/src/library/change/probe';
import { diskWorkspace } from '../../server/src/lsp/disk';
import { DEFAULT_SETTINGS } from '../../server/src/protocol/settings';
import { DIALECTS } from '../../server/src/source/host/dialects';
import { loadGrammar } from '../../server/src/source/host/parsing/grammars';
import { languageOf } from '../../server/src/source/languages';
import { everydayLines } from './lines';
import { median, timeAwaiting, timeOf } from './measure';
import { ORBIT } from './sources';

/** What some hundred steps in 32-bit floats may differ by from the same in doubles. */
const FLOAT_TOLERANCE = 1e-3;

const sheet = (text) => new Analysis(sheetSnapshot(text, DEFAULT_SETTINGS));
const valuesOf = (analysis) => analysis.entries.all.map((entry) => analysis.resultOf(entry).shown.value);

function assertClose(ours, theirs, tolerance = 1e-9) {
  const [left, right] = [[ours].flat(2), [theirs].flat(2)];
  assert.equal(left.length, right.length);
  left.forEach((value, at) =>
    assert.ok(Math.abs(value - right[at]) <= tolerance * (1 + Math.abs(value)), `${ours} ${theirs}`),
  );
}

/** The steps that some work spends from all budgets. */
function stepsOf(work) {
  const { spend } = Budget.prototype;
  const budgets = new Set();
  Budget.prototype.spend = function (steps) {
    budgets.add(this);
    spend.call(this, steps);
  };
  work();
  Budget.prototype.spend = spend;
  return [...budgets].reduce((sum, { spent }) => sum + spent, 0);
}

/** Runs every function of a file: once to read the files that it needs, once to count steps, and then against the clock. */
async function interpret(documents, path, rounds) {
  const text = readFileSync(path, 'utf8');
  const [uri, language] = [pathToFileURL(path).href, languageOf({ path, text })];
  const document = documents.open({ uri, language, text, settings: DEFAULT_SETTINGS, readsAnyCode: true });
  const linesOf = (analysis) => analysis.code.linesIn({ start: 0, end: text.length });
  const lines = await document.answer(linesOf);
  // An analysis at another time shares the parsed file, and nothing that was interpreted.
  const runAfresh = await document.answer((analysis) => () => linesOf(analysis.atTime(1)));
  const steps = stepsOf(runAfresh) * rounds;
  // As many rounds again warm the optimiser up; for a single round, counting the steps has been that.
  for (let round = 1; round < rounds; round++) runAfresh();
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) runAfresh();
  const { user, system } = process.cpuUsage(before);
  document.dispose();
  return { lines, steps, seconds: (user + system) / 1e6 };
}

const TASKS = {
  /** Milliseconds a line: ours, then mathjs's. */
  async lines() {
    const math = await import('mathjs');
    const [count, rounds] = [1000, 51];
    const sets = Array.from({ length: rounds }, (_, round) => everydayLines(count, round * count));
    const texts = sets.map(({ ours }) => ours.join('\n'));
    let ours, theirs;
    // They take turns, so that a busy spell of the machine costs them alike.
    const times = sets.map((set, round) => [
      timeOf(() => (ours = valuesOf(sheet(texts[round])))),
      timeOf(() => (theirs = set.mathjs.map((line) => math.evaluate(line)))),
    ]);
    theirs.forEach((value, line) => assertClose(toJson(ours[line]), value.valueOf()));
    return [0, 1].map((side) => median(times.map((round) => round[side])) / count);
  },

  /** Milliseconds for a million samples of a formula, taken as a chart takes them. */
  async samples() {
    const analysis = sheet('x -> sin(x)*x^2 + exp(-x)');
    const [ours] = componentFunctions(valuesOf(analysis)[0], [0], analysis.evaluationAt(0));
    const sums = [];
    const times = [ours, (x) => Math.sin(x) * x ** 2 + Math.exp(-x)].map((f) =>
      timeOf(() => {
        let sum = 0;
        for (let step = 0; step < 1e6; step++) sum += f(step / 1e5);
        sums.push(sum);
      }),
    );
    assertClose(sums[0], sums[1]);
    return times;
  },

  /** Reads and parses each file that `gmath check` would take, and does nothing else. Gives their number. */
  async parse(folder, grammars) {
    const workspace = diskWorkspace(grammars);
    let files = 0;
    for (const path of findFiles(folder, (path, error) => assert.fail(`${path}: ${error}`))) {
      const text = readFileSync(path, 'utf8');
      const dialect = DIALECTS[languageOf({ path, text })];
      if (!dialect) continue;
      (await loadGrammar(dialect.grammar, workspace)).parser.parse(text).delete();
      files++;
    }
    return files;
  },

  async orbit(grammars, path) {
    const { lines, ...speed } = await interpret(new Documents(diskWorkspace(grammars)), path, 40);
    const { fact } = lines.find(({ target }) => target?.name === 'result').trace;
    assertClose(toJson(fact.value), ORBIT.result(), FLOAT_TOLERANCE);
    return speed;
  },

  async interpret(grammars, ...paths) {
    const documents = new Documents(diskWorkspace(grammars));
    const total = { steps: 0, seconds: 0 };
    for (const path of paths) {
      const { steps, seconds } = await interpret(documents, path, 1);
      total.steps += steps;
      total.seconds += seconds;
    }
    return total;
  },

  /** Every hint and problem of a file, once a first small document has loaded the code and the grammar. */
  async analysis(grammars, path, language) {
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
