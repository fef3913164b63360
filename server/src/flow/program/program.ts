import type { EngineId } from '../../conventions/engines';
import type { Vocabulary } from '../../engines';
import type { Span } from '../../language/span';
import type { Container, Outline } from '../../source/host/symbols/outline';
import type { Import } from '../../source/host/tree';
import { type HostRules, rulesOf } from '../languages';
import { vocabularyFor } from '../languages/vocabulary';
import { memoize, remember } from '../values/memo';
import type { Dependencies } from './dependencies';
import { MathTypes } from './math-types';
import { Symbols } from './names';
import type { Project, Source } from './project';
import { RelatedFiles } from './related-files';
import { Resolver } from './resolver';
import type { Use } from './uses';

/** One version of a file among the files around it. */
export class Program {
  readonly main: Outline;
  /** Those of the main file. */
  readonly rules: HostRules;
  readonly relatedFiles: RelatedFiles;
  readonly names: Symbols;
  /** The macros that are defined at the end of the file. */
  readonly macros: ReadonlySet<string>;
  private knownMathTypes: MathTypes | undefined;
  private readonly vocabularies = new Map<Outline | readonly Import[], Vocabulary>();
  /** By container, or by the imports of a function that has any. */
  private readonly resolvers = new Map<Container | readonly Import[], Resolver>();
  private readonly uses = memoize((outline: Outline) => memoize((name: string) => [...this.seekUses(name, outline)]));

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
    this.names = new Symbols(this.relatedFiles, this.main);
    this.macros = new DefinedMacros(source, defines);
  }

  /** The engine's names at the top of the main file. */
  get vocabulary(): Vocabulary {
    return this.resolverFor(this.main.root).vocabulary;
  }

  get mathTypes(): MathTypes {
    return (this.knownMathTypes ??= MathTypes.of(this.engine, this.main.file.language, this.macros));
  }

  /** For code in a container, and perhaps in a function. */
  resolverFor(container: Container, inFunction?: Span): Resolver {
    const imports = container.outline.imports.around(inFunction);
    const known = this.resolvers.get(imports.length > 0 ? imports : container);
    if (known?.container === container) return known;
    const span = imports.length > 0 ? inFunction : undefined;
    const resolver = new Resolver(this.names, container, this.vocabularyOf(container, span), span);
    this.resolvers.set(imports.length > 0 ? imports : container, resolver);
    return resolver;
  }

  private vocabularyOf(container: Container, inFunction?: Span): Vocabulary {
    const { outline } = container;
    const scopes = outline.imports.reaching(container, inFunction);
    return remember(this.vocabularies, scopes.at(0) ?? outline, () => {
      // What a header opens stays open for the files that include it.
      const files = rulesOf(outline).hasHeaders ? this.relatedFiles.visibleFrom(outline) : [outline];
      // The first namespace that is opened wins, and the last name that is bound.
      const imports = [
        ...scopes.flat().filter(({ names }) => !names),
        ...files.flatMap(({ file }) => file.imports),
        ...scopes.toReversed().flatMap((scope) => scope.filter(({ names }) => names)),
      ];
      return vocabularyFor(this.engine, outline.file.language, { imports, macros: this.macros });
    });
  }

  usesOf(name: string, outline: Outline): readonly Use[] {
    return this.uses(outline)(name);
  }

  /** One by one, for a caller that may stop early. */
  seekUses(name: string, outline: Outline): Iterable<Use> {
    if (outline === this.main) this.dependencies.add('uses', name);
    return this.relatedFiles.sourceOf(outline).summaries.usesOf(name, outline);
  }
}

/** The macros of the settings, and those of the file, which the preprocessor can only be asked about by name. */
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
