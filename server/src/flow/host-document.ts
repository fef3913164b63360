import type { EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import { HostParser, type ParsedFile } from '../source/host/parser';
import type { ProjectFiles } from '../source/project/files';
import type { Revision } from '../source/text-change';
import { Code } from './code';
import type { Given } from './host-code';
import { Program } from './program/program';
import { outlineOf, type Project, type Source } from './program/project';
import { Summaries } from './program/summaries';

export interface Version {
  readonly text: string;
  readonly revision?: Revision;
  readonly engine: EngineId;
  /** The macros that the settings define. */
  readonly macros: ReadonlyMap<string, string>;
  readonly givens?: readonly Given[];
}

/** A source file across its edits. */
export class HostDocument {
  private readonly summaries = new Summaries();
  private readonly headers: ReturnType<ProjectFiles['headersOf']>;
  private parsed?: { readonly source: Source; readonly macros: string };
  private programs: Program[] = [];

  private constructor(
    readonly uri: string,
    private readonly parser: HostParser,
    private readonly project: Project,
  ) {
    this.headers = project.files.headersOf(uri);
  }

  /** Loads the language's grammar. */
  static async open(uri: string, language: HostLanguage, project: Project): Promise<HostDocument> {
    return new HostDocument(uri, await HostParser.open(language, project.workspace), project);
  }

  /** What an earlier call gave for another text must not be asked any more. */
  read({ text, revision, engine, macros, givens = [] }: Version): Code {
    const program = new Program(this.project, this.sourceOf(text, macros, revision), engine, macros);
    this.programs = [...this.programs.slice(-1), program];
    return new Code(program, givens);
  }

  /** Awaits the other files that questions have lacked. If it gives true, the answers may differ: read and ask again. */
  async awaitPending(): Promise<boolean> {
    const pending = this.programs.flatMap(({ relatedFiles }) => [...relatedFiles.pending]);
    const [hasHeaders] = await Promise.all([this.headers.fetchLacking(), ...pending]);
    if (hasHeaders) this.parsed = undefined;
    if (pending.length > 0) this.programs = [];
    return hasHeaders || pending.length > 0;
  }

  /** Another file has changed, and the project has been told. Read again afterwards. */
  refresh(): void {
    this.parsed = undefined;
  }

  dispose(): void {
    this.parser.dispose();
  }

  private sourceOf(text: string, macros: Version['macros'], revision?: Revision): Source {
    const spelled = JSON.stringify([...macros]);
    if (this.parsed?.source.file.text !== text || this.parsed.macros !== spelled) {
      const file = this.parser.parse(text, { macros, headers: this.headers }, revision);
      this.parsed = {
        source: { file, outline: outlineOf(this.uri, file), summaries: this.summaries },
        macros: spelled,
      };
      this.programs = [];
    }
    return this.parsed.source;
  }
}
