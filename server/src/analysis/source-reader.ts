import type { HostLanguage } from '../conventions/languages';
import { detectEngine, engineIdsFor, findProjectEngine, type ProjectEngine } from '../engines';
import { vocabularyFor } from '../flow/languages/vocabulary';
import type { Code } from '../flow/code';
import { HostDocument } from '../flow/host-document';
import { Dependencies } from '../flow/program/dependencies';
import type { Project } from '../flow/program/project';
import { matchesInCode } from '../source/comments';
import type { Revision } from '../source/text-change';
import type { Opening } from './document';
import { Entries } from './entries';
import { chooseEngine, macrosOf, type Snapshot } from './snapshot';

/** The part of a source document that involves the world: its project's engine, its grammar and the files it uses. */
export class SourceReader {
  private projectEngine: Promise<ProjectEngine | undefined> | undefined;
  private opening: Promise<HostDocument> | undefined;
  private host: HostDocument | undefined;
  private readonly macros: ReadonlyMap<string, string>;
  private code: Code | undefined;
  /** Reads the code even of a file with no math comment and no engine. */
  readsAnyCode: boolean;

  constructor(
    private readonly document: Omit<Opening, 'text'> & { readonly language: HostLanguage },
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
      ? (this.host = await (this.opening ??= HostDocument.open(uri, language, this.project)))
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

  /** True if files have arrived that questions lacked, so that their answers may now differ. */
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
    this.opening?.then(
      (host) => host.dispose(),
      () => undefined,
    );
  }
}
