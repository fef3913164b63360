import { join } from 'node:path';
import { installWithApt, installWithConda } from './packages.mjs';
import { CACHE } from './paths.mjs';
import { findOnPath, isFile, SetupError } from './programs.mjs';

const PREFIX = join(CACHE, 'glm');
const FOLDERS = [
  '/usr/include',
  '/usr/local/include',
  '/opt/homebrew/include',
  join(PREFIX, 'include'),
  join(PREFIX, 'Library', 'include'),
];

const findCompiler = () => findOnPath('g++', 'clang++');
const findHeaders = () => FOLDERS.find((folder) => isFile(join(folder, 'glm', 'glm.hpp')));

/** The command that compiles C++ with GLM's headers in reach. It installs what is lacking, where it can. */
export async function glmToolchain() {
  if (!findCompiler() || !findHeaders()) await installWithApt('g++', 'libglm-dev');
  if (!findHeaders()) await installWithConda('glm', PREFIX);
  const [compiler, headers] = [findCompiler(), findHeaders()];
  if (!compiler || !headers) throw new SetupError('The tests need g++ or clang++, and GLM (Debian: libglm-dev).');
  return headers === '/usr/include' ? [compiler] : [compiler, '-isystem', headers];
}
