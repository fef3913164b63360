import type { HostLanguage } from '../conventions/languages';
import { detectEngine, engineIdsFor, findProjectEngine, type ProjectEngine } from '../engines';
import { vocabularyFor } from '../flow/languages/vocabulary';
import type { Code } from '../flow/code';
import { HostDocument } from '../flow/host-document';
import { Dependencies } from '../flow/program/dependencies';
import type { Project } from '../flow/program/project';
import { matchesInCode } from '../source/comments';
import type { Revision } from '../source/text-change';
import type { DocumentOptions } from './document';
import { Entries } from './entries';
import { chooseEngine, macrosOf, type Snapshot } from './snapshot';

/** Does the I/O for one source document: it finds the project's engine, and loads the grammar and the files that it uses. */
export class SourceReader {
  private projectEngine: Promise<ProjectEngine | undefined> | undefined;
  private hostDocument: Promise<HostDocument> | undefined;
  private host: HostDocument | undefined;
  private readonly macros: ReadonlyMap<string, string>;
  private code: Code | undefined;
  /** Reads the code even of a file with no math comment and no engine. */
  readsAnyCode: boolean;

  constructor(
    private readonly document: Omit<DocumentOptions, 'text'> & { readonly language: HostLanguage },
    private readonly project: Project,
  ) {
    this.macros = macrosOf(document.settings);
    this.readsAnyCode = document.readsAnyCode ?? false;
  }

  async snapshotOf(text: string, revision: Revision): Promise<Snapshot> {
    const { uri, language, settings } = this.document;
    const projectEngine = await (this.projectEngine ??= findProjectEngine(language, uri, this.project.workspace));
    const dependencies = new Dependencies();
    const entries = new Entries(text, language, dependencies);
    const choice = chooseEngine(
      entries,
      settings,
      detectEngine(language, (mark) => matchesInCode(text, language, mark), projectEngine),
      engineIdsFor(language),
    );
    const isOurs = this.readsAnyCode || entries.count > 0 || choice.engine.id !== 'generic';
    const host = isOurs
      ? (this.host = await (this.hostDocument ??= HostDocument.open(uri, language, this.project)))
      : undefined;
    const headers = await host?.readHeaders(text);
    const { macros } = this;
    const definedMacros = () => this.code?.program.macros ?? new Set(macros.keys());
    return {
      uri,
      text,
      revision,
      language,
      entries,
      ...choice,
      definedMacros,
      vocabularyOf: (engine) => vocabularyFor(engine, language, { macros: definedMacros() }),
      readCode: (givens) =>
        (this.code = host?.read({ text, revision, engine: choice.engine.id, macros, headers, givens, dependencies })),
    };
  }

  /** Awaits the files that questions have needed. True if there were any, so that the answers may now differ. */
  async awaitPending(): Promise<boolean> {
    return (await this.host?.awaitPending()) ?? false;
  }

  /** Whether the latest version has read a file, given by its decoded URI. */
  dependsOn(file: string): boolean {
    return this.host?.includes(file) === true || this.code?.program.dependencies.has('file', file) === true;
  }

  /** Drops what was read from other files. */
  invalidate(isOnDisk: boolean): void {
    if (isOnDisk) this.projectEngine = undefined;
    this.host?.refresh();
  }

  dispose(): void {
    this.hostDocument?.then(
      (host) => host.dispose(),
      () => undefined,
    );
  }
}
