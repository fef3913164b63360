import { readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';

/** The exports are getters, which would slow each call from another chunk. None of ours is ever assigned again. */
const PLAIN_EXPORTS = 'module.exports = { ...module.exports };';

/**
 * Options that make a Node bundle load what it imports with `import()` from files of their own, `NAME.HASH.js`.
 * esbuild splits only ES modules, whose loader takes longer to start than splitting saves, so each becomes CommonJS.
 */
export function inChunks(name, { outfile, entryPoints, banner, ...options }) {
  const outdir = dirname(outfile);
  const writeChunks = async ({ outputFiles = [], errors }) => {
    if (errors.length > 0) return;
    const stale = (await readdir(outdir)).filter((file) => file.startsWith(`${name}.`));
    await Promise.all(stale.map((file) => rm(join(outdir, file))));
    for (const { path, text } of outputFiles) {
      const isEntry = path === outfile;
      const { code } = await esbuild.transform(text, {
        format: 'cjs',
        target: options.target,
        minify: options.minify,
        sourcemap: options.sourcemap && 'inline',
        supported: { 'dynamic-import': false },
        banner: isEntry ? banner.js : '',
        footer: PLAIN_EXPORTS,
      });
      await writeFile(path, code, { mode: isEntry ? 0o755 : 0o644 });
    }
  };
  return {
    ...options,
    entryPoints: { [name]: entryPoints[0] },
    outdir,
    format: 'esm',
    splitting: true,
    chunkNames: `${name}.[hash]`,
    sourcemap: options.sourcemap && 'inline',
    write: false,
    plugins: [{ name: 'chunks', setup: (build) => build.onEnd(writeChunks) }],
  };
}
