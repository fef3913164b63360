import * as vscode from 'vscode';

export async function savePicture(pngBase64: string): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  const target = await vscode.window.showSaveDialog({
    title: 'Save as PNG',
    defaultUri: folder && vscode.Uri.joinPath(folder, 'game-math.png'),
    filters: { 'PNG image': ['png'] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(
    target,
    Uint8Array.from(atob(pngBase64), (byte) => byte.charCodeAt(0)),
  );
}
