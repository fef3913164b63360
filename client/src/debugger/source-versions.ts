import * as vscode from 'vscode';
import type { Pause } from '../../../server/src/protocol/debugger';
import { isReadable } from '../documents';

type FileVersions = NonNullable<Pause['versions']>;

/** The source texts that a debugged program may be running. A debugger's line numbers refer to these, not to unsaved edits. */
export class SourceVersions implements vscode.Disposable {
  private readonly byUri = new Map<string, FileVersions>();
  private readonly subscriptions = [
    vscode.workspace.onDidOpenTextDocument((document) => this.keep(document)),
    vscode.workspace.onDidSaveTextDocument((document) => {
      const versions = this.of(document);
      if (versions) this.byUri.set(document.uri.toString(), { ...versions, saved: document.getText() });
    }),
  ];

  constructor() {
    for (const document of vscode.workspace.textDocuments) this.keep(document);
  }

  /** Returns undefined for a file that has had unsaved changes since the session began. */
  of({ uri }: vscode.TextDocument): FileVersions | undefined {
    return this.byUri.get(uri.toString());
  }

  /** The program has loaded the file again, as a page does on a reload. */
  reloaded(path: string): void {
    const uri = vscode.Uri.file(path).toString();
    const versions = this.byUri.get(uri);
    if (versions) this.byUri.set(uri, { ...versions, loaded: versions.saved });
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private keep(document: vscode.TextDocument): void {
    if (this.of(document) || document.isDirty || !isReadable(document)) return;
    const text = document.getText();
    this.byUri.set(document.uri.toString(), { loaded: text, saved: text });
  }
}
