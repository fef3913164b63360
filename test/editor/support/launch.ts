import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../../scripts/support/chromium.mjs';
import { startCodeServer } from '../../../scripts/support/code-server.mjs';
import { ROOT } from '../../../scripts/support/paths.mjs';
import { CLEAN_WINDOW, writeSettings } from '../../../scripts/support/settings.mjs';
import { Workbench } from './workbench';

const FIRST_LOAD_MS = 120_000;

const TEST_SETTINGS = {
  ...CLEAN_WINDOW,
  'editor.minimap.enabled': false,
  'files.autoSave': process.env.AUTO_SAVE ?? 'off',
  'files.exclude': { '.vscode': true },
  'files.hotExit': 'off',
  'git.enabled': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'window.autoDetectColorScheme': false,
  'workbench.colorTheme': 'Dark Modern',
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
};

/**
 * Packages the extension, installs it in a new code-server, and opens an empty workspace in Chromium.
 * `settings` are user settings; `page` holds Playwright's options for the page, such as `deviceScaleFactor`.
 */
export async function launchWorkbench({ settings = {}, page: pageOptions = {} } = {}) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'game-math-')));
  const profile = join(scratch, 'profile');
  const folder = join(scratch, 'game');
  let server, browser;

  async function close() {
    await browser?.close();
    await server?.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    writeSettings(profile, { ...TEST_SETTINGS, ...settings });
    server = await startCodeServer({ profile, vsix: packagedExtension() });
    browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...pageOptions });
    const workbench = new Workbench(page, folder);
    workbench.writeFile('.vscode/settings.json', '{}');
    await page.goto(server.address(folder), { timeout: FIRST_LOAD_MS });
    await page.locator('.explorer-viewlet').waitFor({ timeout: FIRST_LOAD_MS });
    await workbench.ready();
    return { workbench, close };
  } catch (error) {
    await close();
    throw error;
  }
}

let vsix;

function packagedExtension() {
  if (vsix) return vsix;
  const path = join(ROOT, '.cache', 'game-math.vsix');
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  execFileSync(process.execPath, [join(ROOT, 'scripts', 'package.mjs'), path], { stdio: 'pipe' });
  return (vsix = path);
}
