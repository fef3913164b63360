import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './paths.mjs';
import { findInVariable, findOnPath, isFile, SetupError, succeeds, toolSucceeds } from './programs.mjs';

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
  if (isRootOnDebian()) {
    console.log('Installing Chromium with apt-get.');
    const options = {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    };
    await succeeds('apt-get', ['update'], options);
    if (
      await succeeds(
        'apt-get',
        ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
        options,
      )
    )
      return;
  }
  console.log(`Installing Playwright's Chromium into ${process.env.PLAYWRIGHT_BROWSERS_PATH}.`);
  await toolSucceeds('playwright-core/cli.js', ['install', '--no-shell', 'chromium']);
}

/** As in a container. Ubuntu does not count: its package is a snap, which does not run in one. */
function isRootOnDebian() {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && isFile(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}
