import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Workbench } from './workbench';

export const DEBUG_SETTINGS = { 'debug.internalConsoleOptions': 'neverOpen', 'debug.openDebug': 'openOnDebugBreak' };

/** Runs a three.js script in the built-in JavaScript debugger, up to a breakpoint on the line of `‸`. */
export async function debugScript(editor: Workbench, name, script) {
  const three = join(editor.folder, 'node_modules', 'three');
  mkdirSync(dirname(three), { recursive: true });
  if (!existsSync(three)) symlinkSync(realpathSync('node_modules/three'), three, 'junction');
  const launch = { name: 'Game', type: 'node', request: 'launch', program: '${file}' };
  editor.writeFile('.vscode/launch.json', JSON.stringify({ configurations: [launch] }));
  await editor.openFile(name, script);
  await editor.press('F9');
  await editor.page.locator('.codicon-debug-breakpoint').first().waitFor();
  await editor.runCommand('Debug: Start Debugging');
  await editor.page.locator('.debug-top-stack-frame-line').waitFor({ timeout: 60_000 });
}

/** Clicks a button of the debug toolbar: `continue`, `step-over`, `stop`. */
export const clickDebugButton = ({ page }: Workbench, name) =>
  page.locator(`.debug-toolbar .codicon-debug-${name}`).click();
