import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAY_NEED_SERVER } from '../../../server/src/protocol/relevance';

const CASES = 'test/conformance/cases';

suite('starting the server', () => {
  test('every source file with answers among the cases asks for it', () => {
    // The cases of spelling/ are about a language's syntax, and those of PlayCanvas about keeping quiet.
    const inputs = readdirSync(CASES, { recursive: true }).filter(
      (name) => /\.(cs|cpp|js|ts|rs|py|lua|fs)\.json$/.test(name) && !/spelling|playcanvas/.test(name),
    );
    assert.ok(inputs.length > 30);
    assert.deepEqual(
      inputs.filter((name) => !MAY_NEED_SERVER.test(readFileSync(join(CASES, name.slice(0, -'.json'.length)), 'utf8'))),
      [],
    );
  });

  test('everyday code does not', () => {
    const text =
      '// ==== three ways ====\nstd::vector<int> items; // => sorted\nconst matrix = transform(rotate(items));';
    assert.doesNotMatch(text, MAY_NEED_SERVER);
  });
});
