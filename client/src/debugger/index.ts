import * as vscode from 'vscode';
import { CAPTURE_REQUEST, EXPRESSION_REQUEST } from '../../../server/src/protocol/requests';
import type { DebugVariable, ExpressionParams } from '../../../server/src/protocol/debugger';
import type { Panel } from '../panel';
import type { Server } from '../server';
import type { Trials } from '../trial';
import { LiveValues } from './live-values';
import { Pauses } from './pauses';

/** What the menus of the Variables and Watch views pass to a command. */
interface RowContext {
  readonly sessionId: string;
  readonly container?: { readonly variablesReference?: number };
  readonly variable: DebugVariable;
}

export function registerDebugger(server: Server, panel: Panel, trials: Trials): vscode.Disposable[] {
  const pauses = new Pauses();
  const live = new LiveValues(server, panel, pauses);

  async function expressionOf({ sessionId, container, variable }: RowContext): Promise<string> {
    const rows = [...pauses.rowsDownTo(sessionId, container?.variablesReference), variable];
    const parameters: ExpressionParams = { rows };
    const { expression, owners } = await server.request(EXPRESSION_REQUEST, parameters);
    live.open(owners);
    return expression;
  }

  async function capture(): Promise<void> {
    const { place, inputs, caution } = (await server.request(CAPTURE_REQUEST, {})) ?? {};
    if (!place) return void vscode.window.showInformationMessage('Pause the program in a function first.');
    await trials.start(place, inputs);
    if (caution !== undefined) void vscode.window.showWarningMessage(caution);
  }

  return [
    vscode.Disposable.from(pauses, live),
    vscode.commands.registerCommand('gameMath.watch', async (context?: RowContext | vscode.Uri) => {
      const expression = context && 'variable' in context ? await expressionOf(context) : selectedExpression();
      if (expression === '') return;
      panel.open();
      live.setWatched(expression, true);
    }),
    panel.onDidActOnFrame((action) => {
      if (action.kind === 'capture') void capture();
      else if (action.kind === 'open') live.open([action.name]);
      else live.setWatched(action.name, action.kind === 'watch');
    }),
  ];
}

function selectedExpression(): string {
  const editor = vscode.window.activeTextEditor;
  return (editor?.document.getText(editor.selection) ?? '').replace(/\s+/g, ' ').replace(/^ |(?<![ ;])[ ;]+$/g, '');
}
