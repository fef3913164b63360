import * as vscode from 'vscode';
import type { ConventionParams } from '../../../server/src/protocol/convert';
import { CONVENTION_REQUEST } from '../../../server/src/protocol/requests';
import { copy } from '../commands';
import type { Server } from '../server';
import { literally } from './excerpt';

const TITLE = 'Which Convention Is This?';
/** Each stands in while the other is checked. */
const EXAMPLE: ConventionParams = { angles: '50, -30, 0', quaternion: '0.4082, -0.2346, 0.1094, 0.8754' };

export async function askWhichConvention(server: Server): Promise<void> {
  const request = (parameters: ConventionParams) => server.request(CONVENTION_REQUEST, parameters);
  const ask = (field: keyof ConventionParams, prompt: string) =>
    vscode.window.showInputBox({
      title: TITLE,
      prompt,
      placeHolder: EXAMPLE[field],
      // The numbers are often copied from another window.
      ignoreFocusOut: true,
      async validateInput(text) {
        const result = text.trim() === '' ? undefined : await request({ ...EXAMPLE, [field]: text });
        return result && 'reason' in result ? literally(result.reason) : undefined;
      },
    });

  const angles = await ask('angles', 'The three Euler angles, in the order in which they are shown');
  const quaternion = angles && (await ask('quaternion', 'The quaternion of the same rotation, in either order'));
  if (!angles || !quaternion) return;
  const result = await request({ angles, quaternion });
  if ('reason' in result || result.matches.length === 0) {
    void vscode.window.showWarningMessage(literally('reason' in result ? result.reason : (result.note ?? '')));
    return;
  }
  const rows = result.matches.map(({ title, components, engines }) => ({
    label: title,
    description: components,
    detail: engines,
  }));
  const row = await vscode.window.showQuickPick(rows, {
    title: TITLE,
    placeHolder: result.note ?? 'Enter copies',
    matchOnDetail: true,
  });
  if (row) await copy(`${row.label}; ${row.description}: ${row.detail}`);
}
