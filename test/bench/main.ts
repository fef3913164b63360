// Usage: npm run bench [-- ROW…]. Prints the table of docs/performance.md, which says how each row is measured.
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { ROOT } from '../../scripts/support/paths.mjs';
import { keystroke, memory, project, runaway, unrelated } from './editing';
import { check, lines, samples, scale, start } from './evaluation';
import { languages } from './languages';
import { node } from './measure';

const drag = async () => (await import('./drag')).drag();
const ROWS = new Map(
  Object.entries({
    lines,
    check,
    start,
    samples,
    keystroke,
    languages,
    unrelated,
    runaway,
    project,
    memory,
    scale,
    drag,
  }),
);

async function main(names) {
  const stray = names.find((name) => !ROWS.has(name));
  if (stray) throw new Error(`There is no row “${stray}”. Choose from ${[...ROWS.keys()].join(', ')}.`);
  const load = loadavg()[0];
  node(join(ROOT, 'scripts', 'build.mjs'), '--release', 'cli', 'server');
  const table = ['| Work | Game Math | Beside it | Target | |', '|-|-|-|-|-|'];
  for (const name of names) {
    console.error(`Measuring ${name}…`);
    try {
      for (const { work, ours, beside = '', target = '', isMet } of await ROWS.get(name)()) {
        table.push(`| ${work} | ${ours} | ${beside} | ${target} | ${target && (isMet ? 'met' : '**missed**')} |`);
      }
    } catch (error) {
      console.error(error);
      table.push(`| ${name} | **failed** | | | |`);
      process.exitCode = 1;
    }
  }
  console.log(`\n${await format(table.join('\n'), { parser: 'markdown' })}`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${load.toFixed(1)} at the start`);
}

main(process.argv.length > 2 ? process.argv.slice(2) : [...ROWS.keys()]).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
