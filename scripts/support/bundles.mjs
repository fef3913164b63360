import { copyFile, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { GRAMMARS } from './grammars.mjs';
import { thirdPartyNotices } from './notices.mjs';
import { ROOT } from './paths.mjs';

const { resolve } = createRequire(import.meta.url);
const DIST = join(ROOT, 'dist');

const NODE = { platform: 'node', format: 'cjs', target: 'node20', mainFields: ['module', 'main'] };
const BROWSER = { platform: 'browser', format: 'iife', target: 'es2022' };

/** Each becomes `dist/NAME.js`. */
const BUNDLES = {
  client: { ...NODE, entryPoints: ['client/src/node.ts'], external: ['vscode'] },
  'client.browser': { ...BROWSER, entryPoints: ['client/src/browser.ts'], external: ['vscode'], format: 'cjs' },
  server: { ...NODE, entryPoints: ['server/src/lsp/node.ts'] },
  'server.browser': { ...BROWSER, entryPoints: ['server/src/lsp/browser.ts'] },
  cli: { ...NODE, entryPoints: ['server/src/cli/main.ts'], banner: { js: '#!/usr/bin/env node' } },
  webview: { ...BROWSER, entryPoints: ['webview/src/main.tsx'], loader: { '.ttf': 'file' }, assetNames: '[name]' },
};

export const BUNDLE_NAMES = Object.keys(BUNDLES);

/** A release is minified; any other build has source maps. */
export async function build({ names = BUNDLE_NAMES, release = false } = {}) {
  // All of `dist` ships, so a release must not find the leftovers of other builds there.
  if (release && names === BUNDLE_NAMES) await rm(DIST, { recursive: true, force: true });
  await writeAssets();
  const results = await Promise.all(names.map((name) => esbuild.build(optionsFor(name, release))));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeFile(join(DIST, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(inputs));
}

export async function watch(names) {
  await writeAssets();
  for (const name of names) {
    const context = await esbuild.context({ ...optionsFor(name, false), logLevel: 'info' });
    await context.watch();
  }
}

function optionsFor(name, release) {
  return {
    absWorkingDir: ROOT,
    outfile: join(DIST, `${name}.js`),
    bundle: true,
    metafile: true,
    minify: release,
    sourcemap: !release,
    // Its ES module needs `import.meta.url`, which a CommonJS bundle and a classic worker lack.
    alias: { 'web-tree-sitter': resolve('web-tree-sitter') },
    ...BUNDLES[name],
  };
}

async function writeAssets() {
  await copyGrammars();
  const examples = (await readdir(join(ROOT, 'examples'))).filter((name) => /^\w.*\.\w+$/.test(name)).sort();
  await writeFile(join(DIST, 'examples.txt'), examples.join('\n'));
}

async function copyGrammars() {
  const folder = join(DIST, 'grammars');
  await mkdir(folder, { recursive: true });
  await copyFile(resolve('web-tree-sitter/web-tree-sitter.wasm'), join(folder, 'web-tree-sitter.wasm'));
  for (const name of GRAMMARS.flatMap((grammar) => grammar.names)) {
    await copyFile(resolve(`tree-sitter-wasm/${name}/tree-sitter-${name}.wasm`), join(folder, `${name}.wasm`));
  }
}
