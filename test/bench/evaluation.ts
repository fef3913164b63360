// The rows that are measured inside one process, by the tasks of in-process.ts.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../support/gmath';
import { everydayLines } from './lines';
import { count, megabytes, microseconds, millions, ms, times } from './measure';
import { build, inProcessBundle, node } from './processes';
import { largestMathFiles } from './projects';
import { glmSource, ORBIT } from './sources';

const inProcess = (...args) => JSON.parse(node('--expose-gc', inProcessBundle(), ...args));
const grammars = () => join(build.folder, 'grammars');

const STEPS_PER_SECOND = 2.3e6;

export function interpreter(projects) {
  const rowOf = (work, { steps, seconds }) => ({
    work,
    ours: `${millions(steps / seconds)} steps a second`,
    beside: `${count(Math.round(steps))} steps in ${ms(seconds * 1000)}`,
  });
  const orbit = inProcess('orbit', grammars(), join(folderWith({ 'Orbit.cs': ORBIT.source }), 'Orbit.cs'));
  return [
    {
      ...rowOf('The interpreter on a loop of vector math', orbit),
      target: millions(STEPS_PER_SECOND),
      isMet: orbit.steps / orbit.seconds >= STEPS_PER_SECOND,
    },
    ...projects.map(({ name, folder }) => {
      const paths = largestMathFiles(folder).map(({ path }) => path);
      return rowOf(`The same on the ten largest math files of ${name}`, inProcess('interpret', grammars(), ...paths));
    }),
  ];
}

export function samples() {
  const [ours, plain] = inProcess('samples');
  return [{ work: 'A million samples of a formula', ours: ms(ours), beside: `JavaScript ${ms(plain)}` }];
}

export function mathjs() {
  const [ours, theirs] = inProcess('lines');
  return [
    { work: 'Parse and evaluate an everyday line', ours: microseconds(ours), beside: `mathjs ${microseconds(theirs)}` },
  ];
}

export function scale() {
  const growth = (work, language, lines, textOf, hintsOf) => {
    const [small, large] = [lines, 10 * lines].map((size) => {
      const path = join(folderWith({ input: textOf(size) }), 'input');
      const run = inProcess('analysis', grammars(), path, language);
      assert.equal(run.hints, hintsOf(size));
      return (measure) => run[measure];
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
  const sheetOf = (lines) => everydayLines(lines).ours.join('\n');
  return [
    growth('Full analysis of 100,000 lines of C++', 'cpp', 10_000, glmSource, (lines) => lines / 10),
    growth('Full analysis of 160,000 statements', 'gmath', 16_000, sheetOf, (lines) => lines),
  ];
}
