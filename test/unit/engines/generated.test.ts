import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GENERATE_COMMAND, generatedFiles } from '../../../scripts/generate';

test('what is generated from the engines is up to date', async () => {
  const stale = (await generatedFiles()).filter(([path, text]) => readFileSync(path, 'utf8') !== text);
  assert.deepEqual(
    stale.map(([path]) => path),
    [],
    `Run: ${GENERATE_COMMAND}`,
  );
});
