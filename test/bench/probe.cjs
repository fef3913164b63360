// Loaded into the server before its own code, to tell the benchmark what it has read and how much memory it holds.
const files = require('node:fs/promises');
const process = require('node:process');

const read = { readFile: [], readdir: [] };
for (const [name, paths] of Object.entries(read)) {
  const original = files[name];
  files[name] = (path, ...rest) => (paths.push(String(path)), original(path, ...rest));
}

process.on('message', () => {
  const { rss } = process.memoryUsage();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send({
    resident: rss,
    held: heapUsed + external,
    files: read.readFile,
    folders: read.readdir,
  });
  for (const paths of Object.values(read)) paths.length = 0;
});
