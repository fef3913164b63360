import assert from 'node:assert/strict';
import * as vscode from 'vscode';

suite('the manifest', () => {
  test('every command that it offers is registered, and every menu item and key names one of them', async () => {
    const extension = vscode.extensions.getExtension('game-math.game-math');
    await extension.activate();
    const { commands, menus = {}, keybindings = [] } = extension.packageJSON.contributes;
    const offered = commands.map(({ command }) => command);
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      offered.filter((command) => !registered.includes(command)),
      [],
    );
    const used = [...Object.values(menus).flat(), ...keybindings].flatMap(({ command }) => command ?? []);
    assert.deepEqual(
      used.filter((command) => !offered.includes(command) && command !== 'type'),
      [],
    );
  });
});
