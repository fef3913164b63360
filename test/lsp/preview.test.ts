import assert from 'node:assert/strict';
import { startEditor } from './editor';

const URI = 'file:///nowhere/dragged.gmath';
const TEXT = 'a = (3, 20) + (0, 0)\nb = a * 2\nc = a.x + 1\n';

suite('language server: previewing a drag', () => {
  let editor, file;
  const send = (method, parameters) => editor.connection.sendRequest(`gameMath/${method}`, parameters);
  const replacing = (part, text) => ({ start: TEXT.indexOf(part), end: TEXT.indexOf(part) + part.length, text });
  const preview = (version, ...replacements) => send('preview', { uri: URI, version, replacements });

  setup(async () => {
    editor = await startEditor();
    file = editor.open(URI, 'gmath', TEXT);
  });
  teardown(() => editor.stop());

  test("answers have the previewed values, at the places of the editor's own text", async () => {
    await preview(1, replacing('20', '1'), replacing('3', '-1000.25'));
    const hints = await file.request('inlayHint', { range: file.rangeOf(TEXT) });
    assert.deepEqual(
      hints.map(({ label, position }) => [label, position.line, position.character]),
      [
        ['(-1000.25, 1)', 0, 20],
        ['(-2000.5, 2)', 1, 9],
        ['-999.25', 2, 11],
      ],
    );
    const cursor = { uri: URI, start: TEXT.indexOf('c'), end: TEXT.indexOf('c') };
    const { scene } = await send('scene', { selections: [cursor], pins: [], clockSeconds: 0 });
    assert.deepEqual(
      scene.items.map(({ name, value }) => `${name} ${value}`),
      ['c -999.25'],
    );
  });

  test('an empty preview or an edit ends it, and one of an older text is ignored', async () => {
    const lastHint = async () => (await file.hints()).at(-1);
    await preview(1, replacing('3', '100'));
    assert.equal(await lastHint(), '101');
    await preview(1);
    assert.equal(await lastHint(), '4');
    await preview(1, replacing('3', '100'));
    file.replace('+ 1', '+ 5');
    assert.equal(await lastHint(), '8');
    await preview(1, replacing('3', '100'));
    assert.equal(await lastHint(), '8');
  });
});
