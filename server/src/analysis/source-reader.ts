import type { HostLanguage } from '../conventions/languages';
import { detectEngine, engineIdsFor, findProjectEngine, type ProjectEngine } from '../engines';
import { vocabularyFor } from '../flow/languages/vocabulary';
import type { Code } from '../flow/code';
import { HostDocument } from '../flow/host-document';
import type { Project } from '../flow/program/project';
import { matchesInCode } from '../source/comments';
import type { Revision } from '../source/text-change';
import type { Opening } from './document';
import { Entries } from './entries';
import { chooseEngine, macrosOf, type Snapshot } from './snapshot';

/** Files whose macros another may use without asking for any of their names. */
const HEADER = /\.(h|hh|hpp|hxx|inl|glsl|hlsli?|cginc|ush|gdshaderinc)$/i;

/** The part of a source document that involves the world: its project's engine, its grammar and the files it uses. */
export class SourceReader {
  private projectEngine: Promise<ProjectEngine | undefined> | undefined;
  private opening: Promise<HostDocument> | undefined;
  private host: HostDocument | undefined;
  private code: Code | undefined;
  /** Reads the code even of a file with no math comment and no engine. */
  readsAnyCode: boolean;

  constructor(
    private readonly document: Omit<Opening, 'text'> & { readonly language: HostLanguage },
    private readonly project: Project,
  ) {
    this.readsAnyCode = document.readsAnyCode ?? false;
  }

  async snapshotOf(text: string, revision: Revision): Promise<Snapshot> {
    const { uri, language, settings } = this.document;
    const projectEngine = await (this.projectEngine ??= findProjectEngine(language, uri, this.project.workspace));
    const entries = new Entries(text, language);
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
    const macros = macrosOf(settings);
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
      readCode: (givens) => (this.code = host?.read({ text, revision, engine: choice.engine.id, macros, givens })),
    };
  }

  /** True if files have arrived that questions lacked, so that their answers may now differ. */
  async fetchLacking(): Promise<boolean> {
    return (await this.host?.awaitPending()) ?? false;
  }

  /** Whether a change to another file may change this one's values. A new or deleted file may change any. */
  forget(uri: string, isOnDisk: boolean, wasReadEarlier: boolean): boolean {
    if (isOnDisk) this.projectEngine = undefined;
    else if (!this.code || !(wasReadEarlier || HEADER.test(uri) || this.code.program.reliances.files.has(uri)))
      return false;
    this.host?.refresh();
    return true;
  }

  dispose(): void {
    this.opening?.then(
      (host) => host.dispose(),
      () => undefined,
    );
  }
}
