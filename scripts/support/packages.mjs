import { readFileSync, rmSync } from 'node:fs';
import { findOnPath, isFile, succeeds } from './programs.mjs';

/** False where it fails, and anywhere but for root on Debian. */
export async function installWithApt(...packages) {
  if (!isRootOnDebian()) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  await succeeds('apt-get', ['update'], options);
  return succeeds('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], options);
}

/** From conda-forge, into a folder of its own. False where it fails, or where there is no conda of any kind. */
export async function installWithConda(name, prefix) {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  if (!conda) return false;
  console.log(`Installing ${name} from conda-forge into ${prefix}.`);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  if (await succeeds(conda, [...args, name])) return true;
  rmSync(prefix, { recursive: true, force: true });
  return false;
}

/** As in a container. Ubuntu does not count: its Chromium is a snap, which does not run in one. */
function isRootOnDebian() {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && isFile(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}
