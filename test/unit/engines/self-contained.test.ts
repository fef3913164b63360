import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { GENERATE_COMMAND, generatedFiles } from '../../../scripts/generate';
import { ENGINES } from '../../../server/src/engines';

suite('an engine is self-contained', () => {
  test('what is generated from the engines is up to date', async () => {
    const stale = (await generatedFiles()).filter(([path, text]) => readFileSync(path, 'utf8') !== text);
    assert.deepEqual(
      stale.map(([path]) => path),
      [],
      `Run: ${GENERATE_COMMAND}`,
    );
  });

  test('no source file outside engines/ has the id of an engine', () => {
    // The ids of the shader languages' engines are the names of those languages too.
    const ids = ENGINES.map(({ id }) => id).filter((id) => id !== 'glsl' && id !== 'hlsl');
    const mention = new RegExp(
      String.raw`(?:[=!]== |case |[[(,] ?|\w: )'(?:${ids.join('|')})'|\b(?:FRAMES|CONVENTIONS)\.(?:${ids.join('|')})\b`,
    );
    const files = ['server/src', 'client/src', 'webview/src']
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
      )
      .filter((path) => /\.tsx?$/.test(path) && !/^server\/src\/(?:engines\/|conventions\/generated)/.test(path));
    const codeOf = (path) => readFileSync(path, 'utf8').replace(/\/\*\*[^]*?\*\//g, '');
    assert.ok(files.length > 100);
    assert.deepEqual(
      files.filter((path) => mention.test(codeOf(path))),
      [],
    );
  });
});
