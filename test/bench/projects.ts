// The rows that are measured on whole projects.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles } from '../../server/src/cli/find-files';
import { count, inTurn, ms, percentile, timeAwaiting, times } from './measure';
import { build, inProcessBundle, timedProcess } from './processes';
import { withServer } from './server';

export function check(projects) {
  return projects.map(({ name, folder }) => {
    const parsing = timedProcess([inProcessBundle(), 'parse', folder, join(build.folder, 'grammars')]);
    // Exit code 1 says that the project has an error, which is no fault of the run.
    const checking = timedProcess([join(build.folder, 'cli.js'), 'check', folder], [0, 1]);
    const ratio = checking.elapsed / parsing.elapsed;
    return {
      work: `\`gmath check\` on ${name}, ${count(JSON.parse(parsing.stdout))} files`,
      ours: `${ms(checking.elapsed)}: ${times(ratio)}; processor ${ms(checking.cpu)}: ${times(checking.cpu / parsing.cpu)}`,
      beside: `tree-sitter alone ${ms(parsing.elapsed)}; processor ${ms(parsing.cpu)}`,
      target: 'at most 10×',
      isMet: ratio <= 10,
    };
  });
}

const MATH_WORD =
  /\b(?:F?Vector[234]?\w?|[vV]ec[234]|(?:float|half)[234]|[mM]at[234]|F?Matrix\w*|F?Quat\w*|FRotator|Basis|F?Math[fF]?)\b/;

/** The ten longest files in which at least one line in twenty names a vector, a rotation, a matrix or a math class. */
export function largestMathFiles(folder) {
  return [...findFiles(folder, (path, error) => assert.fail(`${path}: ${error}`))]
    .map((path) => ({ path, text: readFileSync(path, 'utf8').replace(/^\uFEFF/, '') }))
    .map((file) => ({ ...file, lines: file.text.split(/\r\n?|\n/) }))
    .filter(({ lines }) => lines.filter((line) => MATH_WORD.test(line)).length >= lines.length / 20)
    .sort((a, b) => b.lines.length - a.lines.length)
    .slice(0, 10);
}

/** The name that a line assigns to, or else the first that it calls, or else its first word. */
const HOVERED_WORDS = [/\w+(?=\s*[-+*/:]?=(?!=))/, /\w+(?=\()/, /\w+/];

export function hover(projects) {
  return inTurn(projects, ({ name, folder }) =>
    withServer(async (server) => {
      const samples = [];
      let answered = 0;
      for (const { path, text, lines } of largestMathFiles(folder)) {
        const file = server.open(path, '', text);
        await file.diagnostics();
        for (const [line, written] of lines.entries()) {
          const character = HOVERED_WORDS.map((word) => written.search(word)).find((column) => column >= 0);
          if (character === undefined) continue;
          samples.push(await timeAwaiting(async () => (await file.hover({ line, character })) && answered++));
        }
        await file.close();
      }
      assert.ok(answered > 0, `No hover in ${name} had an answer.`);
      const [p99, slowest] = [percentile(samples, 0.99), percentile(samples, 1)];
      return {
        work: `Hover on each line of the ten largest math files of ${name}`,
        ours: `p99 ${ms(p99)}; slowest ${ms(slowest)}`,
        beside: `${count(samples.length)} lines, ${count(answered)} with an answer`,
        target: 'p99 30 ms; 250 ms',
        isMet: p99 < 30 && slowest <= 250,
      };
    }),
  );
}
