import { once } from 'node:events';
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL, URLSearchParams } from 'node:url';
import { installWithConda } from './packages.mjs';
import { CACHE } from './paths.mjs';
import { findInVariable, findOnPath, isFile, SetupError, start, succeeds } from './programs.mjs';

const PREFIX = join(CACHE, 'code-server');
const WAYS_OUT =
  'Install code-server (https://coder.com/docs/code-server/install) and put it on the PATH or in CODE_SERVER, ' +
  'or install micromamba (https://mamba.readthedocs.io), with which it is fetched for you.';

/**
 * Starts VS Code as a web server on a free loopback port. `profile` is the folder for its settings and extensions.
 * Resolves once it listens.
 */
export async function startCodeServer({ profile, vsix }) {
  const { program, prefixArgs, env } = commandFor(await findOrInstall());
  mkdirSync(profile, { recursive: true });
  const config = join(profile, 'config.yaml');
  writeFileSync(config, 'bind-addr: 127.0.0.1:0\nauth: none\ndisable-telemetry: true\ndisable-update-check: true\n');
  const args = [...prefixArgs, '--config', config, '--user-data-dir', profile];
  args.push('--extensions-dir', join(profile, 'extensions'));

  const quiet = { env, stdio: ['ignore', 'ignore', 'inherit'] };
  if (vsix && !(await succeeds(program, [...args, '--install-extension', vsix, '--force'], quiet))) {
    throw new SetupError(`code-server could not install ${vsix}.`);
  }

  // In a process group of its own, so that its extension hosts and their servers end with it.
  const server = start(program, [...args, '--disable-proxy'], { env, stdio: 'pipe', detached: true });
  const exited = once(server, 'exit');
  function kill() {
    process.off('exit', kill);
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, 'SIGKILL');
  }
  process.on('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

  const host = `localhost:${await listeningPort(server)}`;
  return {
    /** The address of a window on `folder`. `payload` holds VS Code's start-up options, by name. */
    address(folder, payload = {}) {
      const query = new URLSearchParams({ folder, payload: JSON.stringify(Object.entries(payload)) });
      return `http://${host}/?${query.toString().replaceAll('+', '%20')}`;
    },
    /** A file of this machine, as the window names it. */
    uri: (path) => `vscode-remote://${host}${pathToFileURL(path).pathname}`,
    async stop() {
      kill();
      await exited;
    },
  };
}

async function findOrInstall() {
  const cached = join(PREFIX, 'bin', 'code-server');
  const found = findInVariable('CODE_SERVER') ?? findOnPath('code-server') ?? [cached].find(isFile);
  if (found) return found;
  if (process.platform === 'win32') throw new SetupError('code-server does not run on Windows. Use WSL.');

  if (await installWithConda('code-server', PREFIX)) return cached;
  throw new SetupError(`code-server is needed, and could not be installed. ${WAYS_OUT}`);
}

/** conda-forge's wrapper script splits paths at spaces and takes any `node` from the PATH, so it is passed by. */
function commandFor(executable) {
  const bin = dirname(realpathSync(executable));
  const entry = join(bin, '..', 'share', 'code-server', 'out', 'node', 'entry.js');
  // PORT would override the address, and VSCODE_IPC_HOOK_CLI would send our arguments to the editor that we run in.
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', PORT: undefined, VSCODE_IPC_HOOK_CLI: undefined };
  if (!isFile(entry)) return { program: executable, prefixArgs: [], env };
  return { program: join(bin, 'node'), prefixArgs: [entry], env: { ...env, PATH: bin + delimiter + env.PATH } };
}

function listeningPort(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    function read(chunk) {
      log += chunk;
      const port = /listening on http:\/\/127\.0\.0\.1:(\d+)\//.exec(log)?.[1];
      if (!port) return;
      for (const stream of [server.stdout, server.stderr]) stream.off('data', read).resume();
      resolve(port);
    }
    for (const stream of [server.stdout, server.stderr]) stream.on('data', read);
    server.on('exit', () => reject(new SetupError(`code-server ended before it listened:\n${log}`)));
  });
}
