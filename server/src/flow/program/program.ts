import type { EngineId } from '../../conventions/engines';
import type { Vocabulary } from '../../engines';
import type { HostType } from '../../language/host-type';
import type { Span } from '../../language/span';
import type { Container, Outline } from '../../source/host/symbols/outline';
import type { Import } from '../../source/host/tree';
import { type HostRules, rulesOf } from '../languages';
import { vocabularyFor } from '../languages/vocabulary';
import type { Dependencies } from './dependencies';
import { Names } from './names';
import type { Project, Source } from './project';
import { RelatedFiles } from './related-files';
import type { Use } from './uses';

/** One version of a file among the files around it. */
export class Program {
  readonly main: Outline;
  /** Those of the main file. */
  readonly rules: HostRules;
  readonly relatedFiles: RelatedFiles;
  readonly names: Names;
  /** The macros that are defined at the end of the file. */
  readonly macros: ReadonlySet<string>;
  private knownMathTypes: readonly HostType[] | undefined;
  private readonly vocabularies = new Map<Outline | readonly Import[], Vocabulary>();
  private readonly uses = new Map<Outline, Map<string, readonly Use[]>>();

  constructor(
    project: Project,
    source: Source,
    readonly engine: EngineId,
    defines: ReadonlyMap<string, string>,
    readonly dependencies: Dependencies,
  ) {
    this.main = source.outline;
    this.rules = rulesOf(this.main);
    this.relatedFiles = new RelatedFiles(project, source, defines, dependencies);
    this.names = new Names(this.relatedFiles, this.main);
    this.macros = new DefinedMacros(source, defines);
  }

  /** The engine's names, for code in a container and perhaps a function. */
  vocabularyOf(container: Container, inFunction?: Span): Vocabulary {
    const { outline } = container;
    const scopes = outline.imports.reaching(container, inFunction);
    const key = scopes.at(0) ?? outline;
    let vocabulary = this.vocabularies.get(key);
    if (!vocabulary) {
      const { language, imports } = outline.file;
      // What a header opens stays open for the files that include it.
      const isIncluded = rulesOf(outline).linkage === 'includes';
      const all = isIncluded ? this.relatedFiles.visibleFrom(outline).flatMap(({ file }) => file.imports) : imports;
      // The first namespace that is opened wins, and the last name that is bound.
      const opened = [
        ...scopes.flat().filter(({ names }) => !names),
        ...all,
        ...scopes.toReversed().flatMap((scope) => scope.filter(({ names }) => names)),
      ];
      vocabulary = vocabularyFor(this.engine, language, { imports: opened, macros: this.macros });
      this.vocabularies.set(key, vocabulary);
    }
    return vocabulary;
  }

  /** The engine's types of vectors, rotations and matrices, its usual ones first. */
  get mathTypes(): readonly HostType[] {
    return (this.knownMathTypes ??= this.findMathTypes());
  }

  private findMathTypes(): readonly HostType[] {
    const { language } = this.main.file;
    const vocabulary = vocabularyFor(this.engine, language, { macros: this.macros });
    const key = JSON.stringify([language, vocabulary.convention]);
    let types = MATH_TYPES.get(key);
    if (!types) {
      const all = vocabulary.namesUnder('').flatMap((name) => vocabulary.findType(name) ?? []);
      const isMath = ({ kind, format }: HostType) => MATH_KINDS.includes(kind) && format.startsWith('f');
      MATH_TYPES.set(key, (types = [...new Set(all)].filter(isMath)));
    }
    return types;
  }

  usesOf(name: string, outline: Outline): readonly Use[] {
    const byName = this.uses.get(outline) ?? new Map<string, readonly Use[]>();
    const uses = byName.get(name) ?? [...this.seekUses(name, outline)];
    this.uses.set(outline, byName.set(name, uses));
    return uses;
  }

  /** One by one, for a caller that may stop early. */
  seekUses(name: string, outline: Outline): Iterable<Use> {
    if (outline === this.main) this.dependencies.add('uses', name);
    return this.relatedFiles.sourceOf(outline).summaries.usesOf(name, outline);
  }
}

const MATH_KINDS = ['vector', 'quat', 'euler', 'matrix'];
const MATH_TYPES = new Map<string, readonly HostType[]>();

/** The preprocessor is asked name by name. */
class DefinedMacros extends Set<string> {
  constructor(
    private readonly source: Source,
    defines: ReadonlyMap<string, string>,
  ) {
    super(defines.keys());
  }

  override has(name: string): boolean {
    return super.has(name) || this.source.file.isDefined(name) === true;
  }
}
