import * as vscode from 'vscode';
import type { PinnedLine } from '../../../server/src/protocol/panel';
import type { SourceRange } from '../../../server/src/protocol/scene';
import { isReadable, openDocument } from '../documents';
import { acrossEdit, acrossVersions, findByLine, lineOf } from './relocate';

/** Named lists of places, which move with their text whether or not their documents stay open. */
export class TrackedPlaces<Name extends string> implements vscode.Disposable {
  /** By URI, the text that the places are offsets into. */
  private readonly texts = new Map<string, string>();
  private readonly subscriptions: vscode.Disposable[];

  /** `onChange` is told of every edit of a source file, since a value may be read from any of them. */
  constructor(
    readonly lists: Record<Name, readonly SourceRange[]>,
    private readonly onChange: () => void,
  ) {
    this.subscriptions = [
      vscode.workspace.onDidChangeTextDocument((event) => this.follow(event)),
      vscode.workspace.onDidOpenTextDocument((document) => this.compare(document)),
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
        if (isUntitled) this.drop(uri.toString());
      }),
    ];
  }

  /** Sets a list to places in the documents as they are now. */
  set(name: Name, places: readonly SourceRange[]): void {
    this.lists[name] = places;
    const uris = new Set(
      Object.values<readonly SourceRange[]>(this.lists)
        .flat()
        .map(({ uri }) => uri),
    );
    for (const uri of this.texts.keys()) if (!uris.has(uri)) this.texts.delete(uri);
    for (const document of vscode.workspace.textDocuments)
      if (uris.has(document.uri.toString())) this.remember(document);
  }

  /** The line of each place of a list, for `restore`. */
  linesOf(name: Name): (PinnedLine | null)[] {
    return this.lists[name].map((place) => {
      const text = this.texts.get(place.uri);
      return text === undefined ? null : lineOf(text, place);
    });
  }

  /** Sets a list to places that were saved with their lines. Their files may have changed since. */
  async restore(name: Name, places: readonly SourceRange[], lines: readonly (PinnedLine | null)[] = []): Promise<void> {
    const documents = await Promise.all(places.map(({ uri }) => this.open(uri)));
    const found = places.flatMap((place, index) => {
      const [document, line] = [documents[index], lines.at(index)];
      return (document && (line ? findByLine(document.getText(), place, line) : place)) ?? [];
    });
    this.set(name, found);
  }

  /** Opens a document without showing it. A file that is gone loses its places. */
  async open(uri: string): Promise<vscode.TextDocument | undefined> {
    try {
      const document = await openDocument(uri);
      return isReadable(document) ? document : undefined;
    } catch {
      this.drop(uri);
      return undefined;
    }
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isReadable(document)) return;
    const uri = document.uri.toString();
    const before = this.texts.get(uri);
    if (before !== undefined) {
      this.move(uri, acrossEdit(before, document.getText(), contentChanges));
      this.remember(document);
    }
    this.onChange();
  }

  /** A document may come back with another text, as after it was closed without saving. */
  private compare(document: vscode.TextDocument): void {
    const uri = document.uri.toString();
    const before = this.texts.get(uri);
    if (before === undefined) return;
    this.move(uri, acrossVersions(before, document.getText()));
    this.remember(document);
  }

  private remember(document: vscode.TextDocument): void {
    this.texts.set(document.uri.toString(), document.getText());
  }

  private drop(uri: string): void {
    this.move(uri, () => undefined);
    this.texts.delete(uri);
    this.onChange();
  }

  private move(uri: string, relocate: (place: SourceRange) => SourceRange | undefined): void {
    for (const name of Object.keys(this.lists) as Name[])
      this.lists[name] = this.lists[name].flatMap((place) => (place.uri === uri ? (relocate(place) ?? []) : place));
  }
}
