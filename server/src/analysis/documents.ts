import { Project } from '../flow/program/project';
import type { Workspace } from '../source/workspace';
import { MathDocument, type DocumentOptions } from './document';

/** The open documents of one workspace, and what they have read of its other files. */
export class Documents {
  private readonly project: Project;
  private readonly opened = new Set<MathDocument>();

  constructor(workspace: Workspace) {
    this.project = new Project(workspace);
  }

  open(opening: DocumentOptions): MathDocument {
    const document = new MathDocument(opening, this.project, () => this.opened.delete(document));
    this.opened.add(document);
    return document;
  }

  /** A file was edited, or on disk was saved, created or deleted. Returns the other documents that may now differ. */
  changed(uri: string, isOnDisk: boolean): string[] {
    const text = [...this.opened].find((document) => document.uri === uri)?.text;
    const files = isOnDisk ? this.project.changed(uri) : this.project.edited(uri, text);
    return [...this.opened]
      .filter((other) => other.uri !== uri && other.invalidate(files, isOnDisk))
      .map((other) => other.uri);
  }
}
