import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { becomes, hints, hover, lenses, openFile, openUntitled, problems } from '../support/host';

suite('results in the extension host', () => {
  test('a math comment in C++ has a hint, a lens and a hover', async () => {
    const editor = await openFile('results.cpp', '// = norm‸alize(3,4)\n');
    await becomes(() => hints(editor), ['(0.6, 0.8)']);
    await becomes(() => lenses(editor), /\(0\.6, 0\.8\) · length 1 · 53\.13°.*Copy/);
    await becomes(() => hover(editor), /0\.6, 0\.8/);
  });

  test('the hint follows an edit', async () => {
    const editor = await openFile('edited.cs', '// = 6 * 7‸\n');
    await becomes(() => hints(editor), ['42']);
    await editor.edit((edit) => edit.insert(editor.selection.active, '0'));
    await becomes(() => hints(editor), ['420']);
  });

  test('a math comment has completions and definitions, from its first character on', async () => {
    const editor = await openFile('completed.cpp', '// = reach = 2 + 3\nint a; // =‸\n// = reach * 2\n');
    const at = (command, position) => vscode.commands.executeCommand(command, editor.document.uri, position);
    const offers = async () => (await at('vscode.executeCompletionItemProvider', editor.selection.active)).items;
    await becomes(async () => (await offers()).some(({ label }) => (label.label ?? label) === 'normalize'), true);
    const definitions = await at('vscode.executeDefinitionProvider', new vscode.Position(2, 6));
    assert.deepEqual(
      definitions.map(({ range }) => range.start.line),
      [0],
    );
  });

  test('a failed check is a problem, and a banner is none', async () => {
    const editor = await openFile('checked.rs', '// = = = =\n// = see above\n// = 1 + 1 => 3\n');
    await becomes(() => problems(editor), ['3: check-failed']);
  });

  for (const [language, text] of Object.entries({ cpp: '// = 6 * 7', python: '# = 6 * 7', gmath: '6 * 7' })) {
    test(`an untitled ${language} file`, async () => {
      const editor = await openUntitled(language, text);
      await becomes(() => hints(editor), ['42']);
    });
  }

  const UNCLAIMED = {
    'player.gd': ['plaintext', 'extends Node\n# = 6 * 7\n'],
    'water.gdshader': ['plaintext', 'shader_type spatial;\n// = 6 * 7\n'],
    'water.frag': ['plaintext', '// = 6 * 7\n'],
    'water.wgsl': ['plaintext', '// = 6 * 7\n'],
    'water.fs': ['fsharp', '#version 330\n// = 6 * 7\n'],
  };
  for (const [name, [languageId, text]] of Object.entries(UNCLAIMED)) {
    test(`${name} works without another extension, and its language is left for one to claim`, async () => {
      const editor = await openFile(name, text);
      await becomes(() => hints(editor), ['42']);
      assert.equal(editor.document.languageId, languageId);
    });
  }

  test('real F# is left alone', async () => {
    const editor = await openFile('Program.fs', '#version 330\n// = 6 * 7\n');
    await becomes(() => hints(editor), ['42']);
    await editor.edit((edit) => edit.replace(editor.document.lineAt(0).range, 'module Program'));
    await becomes(() => hints(editor), []);
  });
});
