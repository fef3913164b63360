import { isEngineModule } from '../../engines';
import { NONE } from '../../language/fact';
import type { Span } from '../../language/span';
import {
  type Entity,
  type Entry,
  type FunctionEntry,
  functionEntry,
  functionsOf,
  type VariableEntry,
} from '../../source/host/symbols/entries';
import {
  classDeclarationOf,
  type Container,
  lastNameOf,
  originalOf,
  type Outline,
} from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { memoize } from '../values/memo';
import { ambiguous, entityOf, lacksDefinition, unsure } from './entities';
import { binds, classesNamed, Imports } from './imports';
import type { RelatedFiles } from './related-files';
import { STILL_READING, UnparsedFiles } from './unparsed-files';

/** The bases of a class, the nearest first: those that the project declares, and the names of the others. */
interface Ancestry {
  readonly classes: readonly Container[];
  readonly foreign: readonly string[];
}

const NO_ANCESTRY: Ancestry = { classes: [], foreign: [] };

/** Caches by container and name. A lookup that depends on itself finds undefined. */
class Memo<T> {
  private readonly answers = new Map<Container, Map<string, T | undefined>>();

  get(container: Container, name: string, find: () => T | undefined): T | undefined {
    const found = this.answers.get(container) ?? new Map<string, T | undefined>();
    if (found.has(name)) return found.get(name);
    this.answers.set(container, found.set(name, undefined));
    return found.set(name, find()).get(name);
  }
}

/** Finds what the user's own names stand for, in this file and in those around it. */
export class Symbols {
  private readonly imports: Imports;
  private readonly unparsed: UnparsedFiles;
  private readonly visible = new Memo<Entity>();
  private readonly members = new Memo<Entity>();
  private readonly ancestries = new Memo<Ancestry>();
  private readonly declared = new Memo<Entity>();
  private readonly homes = new Memo<Container>();

  constructor(
    private readonly relatedFiles: RelatedFiles,
    private readonly main: Outline,
  ) {
    this.imports = new Imports(this, relatedFiles);
    this.unparsed = new UnparsedFiles(relatedFiles);
  }

  /** Resolves a name or a dotted path from a container, and perhaps a function. Undefined if it is not the user's. */
  lookUp(path: string, from: Container, inFunction?: Span): Entity | undefined {
    const entity =
      this.findPath(path, from, inFunction) ??
      (path.includes('.') ? this.qualifiedClass(path, from.outline) : undefined);
    return entity ?? (this.relatedFiles.pending.size > 0 ? STILL_READING : undefined);
  }

  findPath(path: string, from: Container, inFunction?: Span): Entity | undefined {
    if (!path.includes('.'))
      return this.imports.within(from.outline.imports.around(inFunction), path, from, this.find(path, from));
    const [head, ...rest] = path.split('.');
    return rest.reduce((entity, name) => this.inside(entity, name), this.findPath(head, from, inFunction));
  }

  inside(entity: Entity | undefined, name: string): Entity | undefined {
    if (entity?.kind !== 'containers') return entity?.kind === 'unsure' ? entity : undefined;
    const [{ kind, outline }] = entity.containers.length > 0 ? entity.containers : [this.main.root];
    // A Python package has its modules as members.
    const isPackage = kind === 'file' && outline.uri.endsWith('/__init__.py');
    const member = entity.containers.map((container) => this.memberOf(container, name)).find(Boolean);
    return member ?? (isPackage ? this.imports.moduleAt(`.${name}`, outline) : undefined);
  }

  memberOf(container: Container, name: string): Entity | undefined {
    return this.members.get(container, name, () => {
      const entity = this.declaredIn(container, name);
      // `using Base::f` adds overloads that the class's own would hide.
      const isJoined = entity?.kind === 'functions' && container.kind === 'class' && container.parent !== undefined;
      if (isJoined && binds(container.outline.imports.in(originalOf(container)), name)) return ambiguous(name);
      if (entity) return entity;
      if (container.kind === 'class') return this.inherited(container, name);
      const { outline, kind } = container;
      return kind === 'file' && rulesOf(outline).filesAreModules ? this.imports.fromModules(name, outline) : undefined;
    });
  }

  inherited(container: Container, name: string): Entity | undefined {
    const { classes } = this.ancestryOf(container);
    return classes.reduce<Entity | undefined>((found, base) => found ?? this.declaredIn(base, name), undefined);
  }

  /** The class or namespace that a function or variable belongs to, wherever it is defined. */
  homeOf({ container, declaration }: FunctionEntry | VariableEntry): Container {
    const owner = declaration?.owner;
    if (owner === undefined) return container;
    const home = this.homes.get(container, owner, () => {
      const name = lastNameOf(owner);
      const found = this.findPath(owner, container) ?? this.imports.classByName(name, container.outline);
      const original = found?.kind === 'containers' ? found.containers[0] : undefined;
      const standIn = { kind: 'class', name, path: owner, entries: new Map<string, Entry[]>() } as const;
      return { ...(original ?? standIn), original, outline: container.outline, parent: container };
    });
    return home ?? container;
  }

  ancestryOf(child: Container): Ancestry {
    const container = originalOf(child);
    const ancestry = this.ancestries.get(container, '', () => {
      const bases = this.basesOf(container);
      const direct = bases.flatMap(({ entity }) =>
        entity?.kind === 'containers' ? entity.containers.slice(0, 1) : [],
      );
      const further = direct.map((base) => this.ancestryOf(base));
      const classes = new Set([...direct, ...further.flatMap((each) => each.classes)]);
      const foreign = bases.filter(({ entity }) => entity?.kind !== 'containers').map(({ path }) => path);
      classes.delete(container);
      return { classes: [...classes], foreign: [...foreign, ...further.flatMap((each) => each.foreign)] };
    });
    return ancestry ?? NO_ANCESTRY;
  }

  /** The class itself, and then its bases that the project declares. */
  readonly lineageOf = memoize((container: Container): readonly Container[] => [
    originalOf(container),
    ...this.ancestryOf(container).classes,
  ]);

  readonly constructorsOf = memoize((container: Container): readonly FunctionEntry[] =>
    functionsOf(this.declaredIn(container, rulesOf(container.outline).constructorName ?? container.name)).filter(
      ({ declaration }) => declaration.role === 'constructor' && !declaration.modifiers.includes('static'),
    ),
  );

  /** Those of the nearest class that has any which pass, since a class without its own runs or inherits those of its base. */
  nearestConstructors(
    container: Container,
    passes: (entry: FunctionEntry) => boolean = () => true,
  ): readonly FunctionEntry[] {
    const byClass = this.lineageOf(container).map((each) => this.constructorsOf(each).filter(passes));
    return byClass.find(({ length }) => length > 0) ?? NONE;
  }

  /** The extension methods of one name, in this file and the project. None where some may not have been found. */
  extensionsOf(from: Outline, name: string): FunctionEntry[] {
    const outlines = this.relatedFiles.declaringClass(from, `.${name}`);
    if (!outlines) return [];
    return [...new Set([from, ...outlines])]
      .flatMap(({ items }) => items)
      .flatMap(({ statement, container }) =>
        statement.kind === 'function' && statement.name.name === name && statement.modifiers.includes('extension')
          ? [functionEntry(statement, container)]
          : [],
      );
  }

  /**
   * A C# class that is named with its namespace, of which the file declares or uses some part. In C++, what an unparsed
   * header adds to a namespace.
   */
  qualifiedClass(path: string, from: Outline): Entity | undefined {
    if (rulesOf(from).hasHeaders) return this.unparsed.inHeaders(path.split('.').slice(-2).join('.'), from);
    if (!rulesOf(from).hasGlobalClasses || rulesOf(from).fileIsClass) return undefined;
    const [head] = path.split('.');
    const isUsed = from.file.imports.some(({ source }) => source.split('.').includes(head));
    const isOwn =
      from.namespaceAt(head) !== undefined || (isUsed && !head.startsWith('System') && !isEngineModule(head));
    return isOwn ? this.imports.classByName(lastNameOf(path), from, path) : undefined;
  }

  /** Rust's `crate` and `super`. */
  relativeModule(name: string, from: Container): Entity | undefined {
    const keywords = rulesOf(from.outline).moduleKeywords;
    if (!keywords || (name !== keywords.root && name !== keywords.parent)) return undefined;
    const module = from.kind === 'class' ? from.parent : from;
    if (name === keywords.parent && module?.parent) return { kind: 'containers', containers: [module.parent] };
    return this.imports.moduleAt(name, from.outline);
  }

  /** Everything that adds members to the same namespace or class. */
  partsOf(container: Container): readonly Container[] {
    const { outline, kind, path, name } = container;
    if (kind === 'file' || kind === 'namespace') {
      if (!rulesOf(outline).hasHeaders) return [container];
      return this.relatedFiles.visibleFrom(outline).flatMap((visible) => visible.namespaceAt(path) ?? []);
    }
    if (!classDeclarationOf(container)?.partial) return [container];
    const outlines = new Set([outline, ...(this.relatedFiles.withPartsOf(outline, name) ?? [])]);
    const others = [...outlines].flatMap((each) => classesNamed(name, each.root)).filter((part) => part.path === path);
    return [...new Set([container, ...others])];
  }

  private find(name: string, from: Container): Entity | undefined {
    return this.visible.get(from, name, () => {
      const isClass = from.kind === 'class';
      const rules = rulesOf(from.outline);
      if (isClass && name === 'Self') return { kind: 'containers', containers: [originalOf(from)] };
      // A class's own name is the class, not its constructors.
      const hasMembersInView = !isClass || (rules.implicitThis && name !== from.name);
      const own = hasMembersInView ? this.memberOf(from, name) : undefined;
      if (own || !from.parent) return own ?? this.imports.fromUsings(name, from.outline);
      const outside = this.find(name, from.parent);
      if (isClass) return this.unparsed.mayHide(name, outside, from, () => this.ancestryOf(from).foreign) ?? outside;
      return this.imports.within(from.outline.imports.in(from), name, from, outside);
    });
  }

  private basesOf(container: Container): { path: string; entity: Entity | undefined }[] {
    const { outline, parent } = container;
    if (parent) {
      const bases = this.partsOf(container).flatMap((part) => classDeclarationOf(part)?.bases ?? []);
      return bases.map(({ path }) => ({ path, entity: this.findPath(path, parent) }));
    }
    const find = (source: string) => this.imports.moduleAt(source, outline);
    return outline.file.imports
      .filter(({ names }) => !names)
      .map(({ source }) => ({ path: source, entity: find(source) }));
  }

  private declaredIn(home: Container, name: string): Entity | undefined {
    return this.declared.get(home, name, () => {
      const entity = this.seenIn(home, name);
      return this.unparsed.mayRedeclare(name, entity, originalOf(home)) ?? entity;
    });
  }

  private seenIn(home: Container, name: string): Entity | undefined {
    const container = originalOf(home);
    const parts = this.partsOf(container);
    for (const { unread } of parts.map(({ outline }) => outline.file)) {
      if (unread?.hasWord(name)) return unsure(unread.reason);
    }
    const entries = parts.flatMap((part) => part.entries.get(name) ?? []);
    const ownedIn = (outline: Outline): readonly Entry[] => outline.owned.get(container.name)?.get(name) ?? [];
    const near = [...entries, ...[...new Set([container.outline, home.outline, this.main])].flatMap(ownedIn)];
    const entity = entityOf(name, near);
    if (!rulesOf(container.outline).hasHeaders || !lacksDefinition(entity)) return entity;
    const headers = new Set(entries.flatMap((entry) => (entry.kind === 'broken' ? [] : [entry.container.outline])));
    const far = [...headers]
      .flatMap((header) => this.relatedFiles.pairOf(header) ?? [])
      .flatMap((source) => [...ownedIn(source), ...(source.namespaceAt(container.path)?.entries.get(name) ?? [])]);
    return entityOf(name, [...new Set([...near, ...far])]);
  }
}
