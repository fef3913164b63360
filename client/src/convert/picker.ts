import * as vscode from 'vscode';
import type { Choice, Conversion } from '../../../server/src/protocol/convert';
import { literally } from './excerpt';

export interface Picked {
  readonly choice: Choice;
  readonly action: Conversion['action'];
}

interface Row extends vscode.QuickPickItem {
  readonly choice?: Choice;
}

const COPY: vscode.QuickInputButton = { iconPath: new vscode.ThemeIcon('copy'), tooltip: 'Copy' };
const REPLACE: vscode.QuickInputButton = { iconPath: new vscode.ThemeIcon('replace'), tooltip: 'Replace anyway' };

/** Each row shows its result, and by its icon what Enter does. Its button does the other. */
export function pickChoice(
  heading: string,
  choices: readonly Choice[],
  canReplace: boolean,
): Promise<Picked | undefined> {
  const picker = vscode.window.createQuickPick<Row>();
  picker.title = literally(heading);
  picker.matchOnDescription = true;
  // A walkthrough or a webview may take the focus back after the step before this one has closed.
  picker.ignoreFocusOut = true;
  picker.items = choices.flatMap((choice, position) => [
    ...(choice.group === choices[position - 1]?.group
      ? []
      : [{ label: literally(choice.group), kind: vscode.QuickPickItemKind.Separator }]),
    rowOf(choice, canReplace),
  ]);
  picker.onDidChangeActive(([row]: readonly (Row | undefined)[]) => {
    const choice = row?.choice;
    if (choice)
      picker.placeholder =
        'answers' in choice ? 'Enter goes on' : choice.action === 'copy' ? 'Enter copies' : 'Enter replaces';
  });

  return new Promise((resolve) => {
    const finish = (choice: Choice | undefined, action?: Picked['action']) => {
      resolve(choice && { choice, action: action ?? ('action' in choice ? choice.action : 'copy') });
      picker.dispose();
    };
    picker.onDidAccept(() => finish(picker.selectedItems.at(0)?.choice));
    picker.onDidTriggerItemButton(({ item, button }) => finish(item.choice, button === COPY ? 'copy' : 'replace'));
    picker.onDidHide(() => finish(undefined));
    picker.show();
  });
}

function rowOf(choice: Choice, canReplace: boolean): Row {
  const { title, preview, remark } = choice;
  if ('answers' in choice)
    return { choice, label: `$(arrow-right) ${literally(title)}`, description: literally(preview) };
  const { action, caution } = choice;
  return {
    choice,
    label: `$(${action}) ${literally(title)}`,
    description: caution ? `$(warning) ${literally(caution)}` : remark && literally(remark),
    detail: literally(preview),
    buttons: action === 'replace' ? [COPY] : canReplace ? [REPLACE] : [],
  };
}
