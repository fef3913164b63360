// Loaded into a process before its own code, to write its processor time in milliseconds to descriptor 3 as it ends.
const { writeSync } = require('node:fs');
const process = require('node:process');

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  writeSync(3, String((user + system) / 1000));
});
