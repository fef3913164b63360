import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes files into a folder, runs commands there, and gives what the last one prints. A failure throws, with its output. */
export function runProgram(folder, files, ...commands) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 };
  try {
    return commands.map(([program, ...args]) => execFileSync(program, args, options)).at(-1);
  } catch (error) {
    throw Object.assign(error, { message: `In ${folder}: ${error.message}\n${error.stdout ?? ''}` });
  }
}

export const callAll = (functions, spell) => functions.map((_, index) => spell(`run${index}`)).join('');
