import type { EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import { HostParser } from '../source/host/parser';
import type { FileHeaders } from '../source/project/headers';
import type { Revision } from '../source/text-change';
import { Code } from './code';
import type { Given } from './host-code';
import { Dependencies } from './program/dependencies';
import { Program } from './program/program';
import { outlineOf, type Project, type Source } from './program/project';
import { Summaries } from './program/summaries';

export interface Version {
  readonly text: string;
  readonly revision?: Revision;
  readonly engine: EngineId;
  /** The macros that the settings define. Another map makes the text be preprocessed afresh. */
  readonly macros: ReadonlyMap<string, string>;
  /** From `readHeaders`. */
  readonly headers?: FileHeaders;
  /** Records what the answers read. */
  readonly dependencies?: Dependencies;
  readonly givens?: readonly Given[];
}

/** A source file across its edits. */
export class HostDocument {
  private readonly summaries = new Summaries();
  private headers: FileHeaders | undefined;
  private parsed?: Pick<Version, 'text' | 'macros' | 'headers'> & { readonly source: Source };
  private programs: Program[] = [];

  private constructor(
    readonly uri: string,
    private readonly language: HostLanguage,
    private readonly parser: HostParser,
    private readonly project: Project,
  ) {}

  /** Loads the language's grammar. */
  static async open(uri: string, language: HostLanguage, project: Project): Promise<HostDocument> {
    return new HostDocument(uri, language, await HostParser.open(language, project.workspace), project);
  }

  async readHeaders(text: string): Promise<FileHeaders> {
    return (this.headers = await this.project.files.readHeaders(this.uri, this.language, text, this.headers));
  }

  /** What an earlier call gave for another text must not be asked any more. */
  read(version: Version): Code {
    const { engine, macros, givens = [], dependencies = new Dependencies() } = version;
    const program = new Program(this.project, this.sourceOf(version), engine, macros, dependencies);
    this.programs = [...this.programs.slice(-1), program];
    return new Code(program, givens);
  }

  /** Awaits the other files that questions have lacked. If it gives true, the answers may differ: read and ask again. */
  async awaitPending(): Promise<boolean> {
    const pending = this.programs.flatMap(({ relatedFiles }) => [...relatedFiles.pending]);
    if (pending.length === 0) return false;
    await Promise.all(pending);
    this.programs = [];
    return true;
  }

  /** Whether a decoded URI is that of one of its headers. */
  includes(file: string): boolean {
    return this.headers?.all.has(file) ?? false;
  }

  /** Another file has changed, and the project has been told. Read again afterwards. */
  refresh(): void {
    this.headers = undefined;
  }

  dispose(): void {
    this.parser.dispose();
  }

  private sourceOf(version: Version): Source {
    const { text, revision, macros, headers } = version;
    const { parsed } = this;
    if (parsed?.text === text && parsed.macros === macros && parsed.headers === headers) return parsed.source;
    const file = this.parser.parse(text, { macros, headers }, revision);
    const source = { file, outline: outlineOf(this.uri, file), summaries: this.summaries };
    this.parsed = { text, macros, headers, source };
    this.programs = [];
    return source;
  }
}
