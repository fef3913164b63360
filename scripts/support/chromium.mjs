import { join } from 'node:path';
import { installWithApt } from './packages.mjs';
import { CACHE } from './paths.mjs';
import { findInVariable, findOnPath, isFile, SetupError, toolSucceeds } from './programs.mjs';

const MAC_BROWSERS = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Only WebGL goes through the emulated GPU. Composing whole pages there would take more time than all else. */
const WITHOUT_GPU = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];

/** Launches a headless Chromium with WebGL, installing one if the machine has none. */
export async function launchChromium() {
  process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(CACHE, 'browsers'); // Read when Playwright loads.
  const { chromium } = await import('playwright-core');
  const find = () =>
    findInVariable('CHROMIUM') ??
    findOnPath('google-chrome', 'chromium', 'chromium-browser') ??
    [...MAC_BROWSERS, chromium.executablePath()].find(isFile);

  if (!find()) await installChromium();
  const executablePath = find();
  if (!executablePath) {
    throw new SetupError('Chromium could not be installed. Install it or Chrome, or set CHROMIUM to its executable.');
  }
  return chromium.launch({ executablePath, args: WITHOUT_GPU });
}

async function installChromium() {
  if (await installWithApt('chromium', 'fonts-dejavu-core')) return;
  console.log(`Installing Playwright's Chromium into ${process.env.PLAYWRIGHT_BROWSERS_PATH}.`);
  await toolSucceeds('playwright-core/cli.js', ['install', '--no-shell', 'chromium']);
}
