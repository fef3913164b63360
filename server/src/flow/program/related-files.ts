import { isEngineHeader, isEngineModule } from '../../engines';
import type { Outline } from '../../source/host/symbols/outline';
import type { Found, ProjectFiles } from '../../source/project/files';
import type { Inclusion } from '../../source/project/include-graph';
import { decoded } from '../../source/project/uris';
import { rulesOf } from '../languages';
import { FLOW_LIMITS } from '../values/limits';
import type { Dependencies } from './dependencies';
import type { Deferred, Project, Source } from './project';

const STANDARD_MODULE = /^(std|core|math)($|\.(?!h))/;

/** What one file has through its `#include`s. */
interface IncludedHeaders {
  readonly outlines: readonly Outline[];
  /** What the headers that are not parsed may declare. Absent while some are still being read. */
  readonly further: ReadonlySet<string> | undefined;
}

type Admits = (uri: string) => boolean;

const NO_NAMES: ReadonlySet<string> = new Set();

const CLASS_OR_EXTENSION = /(?<!\.)\b[A-Z]\w*|\.[A-Z]\w*(?=\()/g;

/**
 * The other files, as far as they have been read. A lookup that needs an unread file finds nothing, and adds to
 * `pending`, so that the caller can await that and ask again.
 */
export class RelatedFiles {
  readonly pending = new Set<Promise<void>>();
  private readonly sources = new Map<Outline, Source>();
  private readonly headers = new Map<Outline, IncludedHeaders>();
  /** Counts the questions that could not be answered yet. */
  private unanswered = 0;

  constructor(
    private readonly project: Project,
    private readonly main: Source,
    private readonly macros: ReadonlyMap<string, string>,
    private readonly dependencies: Dependencies,
  ) {}

  sourceOf(outline: Outline): Source {
    return this.sources.get(outline) ?? this.main;
  }

  /** `admits` is asked before a file is parsed. */
  imported(from: Outline, source: string, admits?: Admits): Outline | undefined {
    const { uri, file } = from;
    if (STANDARD_MODULE.test(source) || isEngineHeader(source) || isEngineModule(source, file.language))
      return undefined;
    return this.find(
      from,
      ['import', uri, source],
      (files) => files.findImport(uri, file.language, source),
      admits,
    )?.at(0);
  }

  /** The source file of a header, or the other way round. */
  pairOf(from: Outline): Outline | undefined {
    return this.find(from, ['pair', from.uri], (files) => files.findPair(from.uri))?.at(0);
  }

  /** Undefined if the name has two candidates. */
  declaringClass(from: Outline, name: string): Outline[] | undefined {
    const { uri, file } = from;
    const search = (each: string) => (files: ProjectFiles) => files.findClass(uri, file.language, each);
    // Starts a search for every capitalised word at once. One by one, each would cost a round of awaiting and rerunning.
    if (rulesOf(from).hasGlobalClasses && this.project.isFirstSearchFrom(uri)) {
      for (const each of new Set(file.text.match(CLASS_OR_EXTENSION)))
        this.pending.add(this.project.search(['class', uri, each], search(each)).arrival);
    }
    return this.find(from, ['class', uri, name], search(name));
  }

  /** The files with parts of a C# class, among namesakes. Undefined if the project is too large to find them all. */
  withPartsOf(from: Outline, name: string): Outline[] | undefined {
    const { uri } = from;
    const outlines = this.declaringClass(from, name);
    // No file at all, not even this one, means that the search has left it out.
    return outlines?.length ? outlines : this.find(from, ['parts', uri, name], (files) => files.findParts(uri, name));
  }

  /** The file itself, then the headers that are parsed for it, the nearest first. */
  visibleFrom(from: Outline): readonly Outline[] {
    return this.headersOf(from).outlines;
  }

  /** What its other headers may declare, in the form of `namesDeclaredIn`. Undefined until all have been read. */
  namesBeyond(from: Outline): ReadonlySet<string> | undefined {
    return rulesOf(from).hasHeaders ? this.headersOf(from).further : NO_NAMES;
  }

  private headersOf(from: Outline): IncludedHeaders {
    const known = this.headers.get(from);
    if (known) return known;
    const { unanswered } = this;
    const outlines = new Set([from]);
    const left: Inclusion[] = [];
    // Those that are still on their way count too, or one long list of headers would be parsed in full.
    const admitted = new Set([from.uri]);
    const hasRoom = () => admitted.size < FLOW_LIMITS.includedFiles;
    const admits = (uri: string) => (hasRoom() ? admitted.add(uri) : admitted).has(uri);
    for (const outline of outlines) {
      for (const each of outline.file.imports) {
        if (each.form !== 'include') continue;
        if (hasRoom()) outlines.add(this.imported(outline, each.source, admits) ?? from);
        else left.push({ includer: outline.uri, path: each.source });
      }
    }
    const further = this.unanswered === unanswered ? this.skim(left, outlines) : undefined;
    const headers = { outlines: [...outlines], further };
    this.headers.set(from, headers);
    return headers;
  }

  private skim(left: readonly Inclusion[], parsed: ReadonlySet<Outline>): IncludedHeaders['further'] {
    if (left.length === 0) return NO_NAMES;
    const uris = Array.from(parsed, ({ uri }) => uri);
    return this.answerOf(this.project.skim(left, uris))?.names;
  }

  private find(
    from: Outline,
    question: string[],
    search: (files: ProjectFiles) => Promise<Found>,
    admits: Admits = () => true,
  ) {
    const request = this.project.search(question, search);
    // Reading the files as soon as they are found saves a round of awaiting and rerunning.
    if (!request.answer) this.await(request.arrival.then(() => this.readAll(request.answer?.value, from, admits)));
    const found = request.answer?.value ?? [];
    return found === 'ambiguous' ? undefined : found.filter(admits).flatMap((uri) => this.read(uri, from) ?? []);
  }

  private async readAll(found: Found | undefined, from: Outline, admits: Admits): Promise<void> {
    const uris =
      found === 'ambiguous' ? [] : (found ?? []).filter((uri) => uri !== this.main.outline.uri && admits(uri));
    await Promise.all(uris.map((uri) => this.project.source(uri, from.file.language, this.macros).arrival));
  }

  private read(uri: string, from: Outline): Outline | undefined {
    if (uri === this.main.outline.uri) return this.main.outline;
    this.dependencies.add('file', decoded(uri));
    const source = this.answerOf(this.project.source(uri, from.file.language, this.macros));
    if (source) this.sources.set(source.outline, source);
    return source?.outline;
  }

  private answerOf<T>({ answer, arrival }: Deferred<T>): T | undefined {
    if (!answer) this.await(arrival);
    return answer?.value;
  }

  private await(arrival: Promise<void>): void {
    this.pending.add(arrival);
    this.unanswered++;
  }
}
