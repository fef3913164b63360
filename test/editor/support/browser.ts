import { join } from 'node:path';
import { CACHE } from '../../../scripts/support/paths.mjs';
import { launchWorkbench } from './launch';

export { becomes, eventually } from './eventually';

/** Long enough to install Chromium and code-server first. */
const LAUNCH_MS = 15 * 60_000;
const TEST_MS = 120_000;

let shared;

// A hook outside any suite is mocha's root hook, which runs after the last file.
suiteTeardown(async () => (await shared?.catch(() => undefined))?.close());

/**
 * A suite whose tests drive VS Code: `body` gets a function like mocha's `test`, which hands each test an empty
 * Workbench. Suites share one window, unless they give `settings` that it must start with.
 */
export function editorSuite(title, body, { settings } = {}) {
  suite(title, () => {
    let editor;

    suiteSetup(async function () {
      this.timeout(LAUNCH_MS);
      editor = await (settings ? launchWorkbench({ settings }) : (shared ??= launchWorkbench()));
    });

    teardown(async function () {
      if (this.currentTest.state === 'failed') {
        const path = join(CACHE, 'failures', `${this.currentTest.fullTitle().replace(/\W+/g, '-')}.png`);
        await editor.workbench.screenshot(path);
        console.log(`\n  The window at the failure: ${path}`);
      }
      await editor.workbench.reset();
    });

    if (settings) suiteTeardown(() => editor?.close());

    body((name, run) => test(name, () => run(editor.workbench)).timeout(TEST_MS));
  });
}
