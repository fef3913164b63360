// Usage: npm test [-- STEP… | FILE…]. Every chosen step runs, whether or not an earlier one failed.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { installDependencies } from './support/dependencies.mjs';
import { CACHE, ROOT } from './support/paths.mjs';
import { describeFailure, isFile, runToolQuietly, SetupError, toolSucceeds } from './support/programs.mjs';

const CHECKS = {
  format: ['prettier/bin/prettier.cjs', ['--check', '.']],
  lint: ['eslint/bin/eslint.js', ['--max-warnings', '0', '.']],
  types: ['typescript/bin/tsc', ['-b']],
};
const SUITES = {
  unit: { folder: 'test/unit', run: runMocha },
  conformance: { folder: 'test/conformance', run: runMocha, needsBuild: true },
  toolchains: { folder: 'test/toolchains', run: runMocha },
  lsp: { folder: 'test/lsp', run: runMocha, needsBuild: true },
  package: { folder: 'test/package', run: runMocha },
  host: { folder: 'test/editor/host', run: runInExtensionHost, needsBuild: true },
  browser: { folder: 'test/editor/browser', run: runMocha },
};
/** The checks run beside the suites before them, and are awaited before the editor needs the machine to itself. */
const STEPS = ['unit', 'conformance', 'toolchains', 'lsp', 'package', ...Object.keys(CHECKS), 'host', 'browser'];
const COUNTS_FILE = join(CACHE, `test-counts-${process.pid}.json`);
const FAILURE = { passed: 0, failed: 1 };

const words = process.argv.slice(2).flatMap((word) => (word === 'editor' ? ['host', 'browser'] : word));
let built;

try {
  const steps = chooseSteps();
  await installDependencies();
  await runSteps(steps);
} catch (error) {
  console.error(describeFailure(error));
  process.exitCode = 2;
}

function chooseSteps() {
  const stray = words.find((word) => !STEPS.includes(word) && !suiteOf(word));
  if (stray) throw new SetupError(`“${stray}” is neither a test file nor one of: ${STEPS.join(', ')}, editor.`);
  if (words.length > 0) return STEPS.filter((step) => words.some((word) => step === word || step === suiteOf(word)));
  if (process.platform !== 'win32') return STEPS;
  console.log('NOT RUN: the browser suite needs code-server, which does not run on Windows. Use WSL for it.');
  return STEPS.filter((step) => step !== 'browser');
}

function suiteOf(file) {
  if (!isFile(file)) return undefined;
  return Object.keys(SUITES).find((name) => !relative(join(ROOT, SUITES[name].folder), file).startsWith('..'));
}

async function runSteps(steps) {
  const total = { passed: 0, failed: 0 };
  const failedSteps = [];
  const checks = startChecks(steps.filter((step) => step in CHECKS));
  for (const step of steps) {
    console.log(`\n== ${step} ==`);
    const { passed, failed } = await (step in CHECKS ? reportCheck(checks.get(step)) : runSuite(step)).catch(
      (error) => {
        console.error(describeFailure(error));
        return FAILURE;
      },
    );
    total.passed += passed;
    total.failed += failed;
    if (failed > 0) failedSteps.push(step);
  }
  if (failedSteps.length > 0) console.log(`\nFailures in: ${failedSteps.join(', ')}`);
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  process.exitCode = total.failed > 0 ? 1 : 0;
}

/** One after another, so that they take one core. */
function startChecks(names) {
  let latest = Promise.resolve();
  return new Map(names.map((name) => [name, (latest = latest.then(() => runToolQuietly(...CHECKS[name])))]));
}

/** A check counts as one test. */
async function reportCheck(run) {
  const { succeeded, output } = await run;
  process.stdout.write(output);
  return succeeded ? { passed: 1, failed: 0 } : FAILURE;
}

async function runSuite(step) {
  const { folder, run, needsBuild } = SUITES[step];
  if (needsBuild) await (built ??= import('./support/bundles.mjs').then(({ build }) => build()));
  const named = words.filter((word) => suiteOf(word) === step).map((file) => resolve(file));
  const counts = await run(named.length > 0 && !words.includes(step) ? named : testFilesIn(folder));
  if (counts.passed + counts.failed === 0) throw new SetupError(`No test ran in ${folder}.`);
  return counts;
}

function testFilesIn(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) => file.endsWith('.test.ts'));
  return files.sort().map((file) => join(ROOT, folder, file));
}

async function runMocha(files) {
  mkdirSync(CACHE, { recursive: true });
  const reporter = ['--reporter', join(ROOT, 'scripts/support/counting-reporter.cjs')];
  const args = [...reporter, ...files.map((file) => relative(ROOT, file))];
  const succeeded = await toolSucceeds('mocha/bin/mocha.js', args, { env: { ...process.env, COUNTS_FILE } });
  if (!isFile(COUNTS_FILE)) return FAILURE;
  const { passed, failed } = JSON.parse(readFileSync(COUNTS_FILE, 'utf8'));
  rmSync(COUNTS_FILE);
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

async function runInExtensionHost(files) {
  const { runHostTests } = await import('./support/host-tests.mjs');
  return runHostTests(files);
}
