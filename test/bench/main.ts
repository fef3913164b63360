// Usage: npm run bench [-- ROW… PROJECT_FOLDER… --dist FOLDER]. docs/performance.md says how each row is measured.
import { statSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { ROOT } from '../../scripts/support/paths.mjs';
import { folderWith } from '../support/gmath';
import { firstHover, keystroke, memory, runaway, unrelated } from './editing';
import { interpreter, mathjs, samples, scale } from './evaluation';
import { languages } from './languages';
import { build, node } from './processes';
import { check, hover } from './projects';
import { gameProject } from './sources';

const drag = async () => (await import('./drag')).drag();
const ROWS = new Map(
  Object.entries({
    check,
    interpreter,
    hover,
    keystroke,
    languages,
    unrelated,
    runaway,
    'first-hover': firstHover,
    memory,
    scale,
    samples,
    mathjs,
    drag,
  }),
);

function projectAt(word) {
  // npm runs scripts from the repository's root, and says where it was called.
  const folder = resolve(process.env.INIT_CWD ?? '.', word);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return { name: basename(folder), folder };
  throw new Error(`“${word}” is neither a folder nor a row. The rows are ${[...ROWS.keys()].join(', ')}.`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: { dist: { type: 'string' } }, allowPositionals: true });
  const names = positionals.filter((word) => ROWS.has(word));
  const projects = positionals.filter((word) => !ROWS.has(word)).map(projectAt);
  if (projects.length === 0) projects.push({ name: 'a generated project', folder: folderWith(gameProject(100)) });
  const [load, start] = [loadavg()[0], performance.now()];
  if (values.dist) build.folder = projectAt(values.dist).folder;
  else node(join(ROOT, 'scripts', 'build.mjs'), '--release', 'cli', 'server');

  const table = ['| Work | Game Math | Beside it | Target | |', '|-|-|-|-|-|'];
  for (const name of names.length > 0 ? names : ROWS.keys()) {
    console.error(`Measuring ${name}…`);
    try {
      for (const { work, ours, beside = '', target = '', isMet } of await ROWS.get(name)(projects)) {
        table.push(`| ${work} | ${ours} | ${beside} | ${target} | ${target && (isMet ? 'met' : '**missed**')} |`);
      }
    } catch (error) {
      console.error(error);
      table.push(`| ${name} | **failed** | | | |`);
      process.exitCode = 1;
    }
  }
  console.log(`\n${await format(table.join('\n'), { parser: 'markdown' })}`);
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${load.toFixed(1)} at the start`;
  console.log(`${machine}; ${Math.round((performance.now() - start) / 1000)} s in all`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
