import type * as vscode from 'vscode';
import { registerAutostart } from './autostart';
import { registerCommands } from './commands';
import { registerConversions } from './convert';
import { registerDebugger } from './debugger';
import { registerEngineStatus } from './engine-status';
import { EnterKey } from './enter-key';
import { Panel, registerPanel } from './panel';
import { Server, type Launcher } from './server';
import { registerSheets } from './sheets';
import { registerTrials, Trials } from './trial';

let server: Server | undefined;

/** All that the desktop and the web extension share. They differ only in how they launch the server. */
export function activateWith(launch: Launcher, context: vscode.ExtensionContext): void {
  const own = (server = new Server(launch, context.extensionUri));
  const panel = new Panel(own, context.extensionUri);
  const trials = new Trials(own, panel, context.workspaceState);
  context.subscriptions.push(
    ...registerCommands(own, context.extensionUri),
    ...registerPanel(own, panel),
    ...registerTrials(trials),
    ...registerConversions(own, panel),
    ...registerDebugger(own, panel, trials),
    ...registerEngineStatus(own),
    ...registerSheets(context.extensionUri),
    new EnterKey(own),
    ...registerAutostart(own),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
