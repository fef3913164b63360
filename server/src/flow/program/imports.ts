import type { Entity } from '../../source/host/symbols/entries';
import { type Container, containersIn, lastNameOf, type Outline } from '../../source/host/symbols/outline';
import type { Import } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { ambiguous, declarationIn, entityOf, unsure } from './entities';
import type { Symbols } from './names';
import type { RelatedFiles } from './related-files';

/** The names that a file has from its imports, and from the project's classes. */
export class Imports {
  constructor(
    private readonly names: Symbols,
    private readonly relatedFiles: RelatedFiles,
  ) {}

  /** Through a `using` at the top of the file, or as a class of the project. */
  fromUsings(name: string, outline: Outline): Entity | undefined {
    const { filesAreModules, hasGlobalClasses } = rulesOf(outline);
    if (filesAreModules) return undefined;
    const imports = outline.imports.in(outline.root);
    const found = this.through(imports, name, outline.root);
    return found ?? (hasGlobalClasses && !binds(imports, name) ? this.classByName(name, outline) : undefined);
  }

  fromModules(name: string, { imports, root }: Outline): Entity | undefined {
    return this.through(imports.in(root), name, root);
  }

  /**
   * Resolves a name under the imports of a function or a namespace, given its meaning outside. If the two differ, it is
   * `unsure`, because an import may hold in only a part of its function, or add overloads.
   */
  within(imports: readonly Import[], name: string, from: Container, outside: Entity | undefined): Entity | undefined {
    if (imports.length === 0) return outside;
    const sources = new Set(imports.filter((each) => bindingOf(each, name)).map(({ source }) => source));
    const inside = this.through(imports, name, from);
    if (sources.size === 0 && !inside) return outside;
    return sources.size <= 1 && (!outside || isSame(inside, outside)) ? inside : ambiguous(name);
  }

  moduleAt(source: string, from: Outline): Extract<Entity, { kind: 'containers' }> | undefined {
    const outline = this.relatedFiles.imported(from, source);
    return outline && { kind: 'containers', containers: [outline.root] };
  }

  /** The one class of that name in the project, if the file can see its namespace or names it in full. */
  classByName(name: string, from: Outline, fullPath?: string): Entity | undefined {
    if (!/^\p{Lu}/u.test(name) || rulesOf(from).filesAreModules) return undefined;
    const outlines = this.relatedFiles.declaringClass(from, name);
    if (!outlines) return ambiguous(name);
    if (rulesOf(from).fileIsClass)
      return outlines.length > 0 ? { kind: 'containers', containers: [outlines[0].root] } : undefined;
    const isInView = ({ path, parent }: Container) =>
      fullPath === undefined
        ? from.namespaceAt(parent?.path ?? '') !== undefined ||
          from.file.imports.some(({ source }) => source === parent?.path)
        : `.${path}`.endsWith(`.${fullPath}`);
    const classes = [...new Set([from, ...outlines])].flatMap(({ root }) => classesNamed(name, root)).filter(isInView);
    return entityOf(
      name,
      classes.map((container) => ({ kind: 'container', container })),
    );
  }

  private through(imports: readonly Import[], name: string, from: Container): Entity | undefined {
    const { outline } = from;
    const isModule = rulesOf(outline).filesAreModules;
    const bound = imports
      .filter((each) => bindingOf(each, name))
      .map((each) => (isModule ? this.fromModule(each, name, outline) : this.fromBinding(each, name, from)));
    if (bound.length > 0) return bound.every((entity) => isSame(entity, bound[0])) ? bound[0] : ambiguous(name);
    const opened = rulesOf(outline).fileIsClass ? [] : imports.filter((each) => !each.names && each.form !== 'include');
    return this.fromOne(
      name,
      opened.map((each) => (isModule ? this.moduleAt(each.source, outline) : this.openedBy(each, outline))),
    );
  }

  private fromModule(written: Import, name: string, outline: Outline): Entity | undefined {
    const [{ source }, imported] = [written, bindingOf(written, name)?.imported];
    const module = this.moduleAt(source, outline);
    if (imported === undefined) return module;
    if (imported === 'default') return module && defaultExportOf(module.containers[0]);
    const submodule = `${source}${source.endsWith('.') ? '' : '.'}${imported}`;
    return (
      this.names.inside(module, imported) ?? (source.includes('/') ? undefined : this.moduleAt(submodule, outline))
    );
  }

  private fromOne(name: string, opened: readonly (Entity | undefined)[]): Entity | undefined {
    const candidates = opened.flatMap(
      (entity) => (entity?.kind === 'containers' && this.names.inside(entity, name)) || [],
    );
    return new Set(candidates).size > 1 ? ambiguous(name) : candidates.at(0);
  }

  /** The user's own namespace or class that a `using` opens. */
  private openedBy({ source, form }: Import, outline: Outline): Entity | undefined {
    if (form === 'static') return this.classByName(lastNameOf(source), outline, source);
    const visible = rulesOf(outline).hasHeaders ? this.relatedFiles.visibleFrom(outline) : [outline];
    return { kind: 'containers', containers: visible.flatMap((each) => each.namespaceAt(source) ?? []) };
  }

  private fromBinding(written: Import, name: string, from: Container): Entity | undefined {
    const [{ source }, { outline }] = [written, from];
    if (rulesOf(outline).fileIsClass) return this.moduleAt(source, outline) ?? unsure(`${source} was not found.`);
    const imported = bindingOf(written, name)?.imported;
    const path = imported === undefined ? source : `${source}.${imported}`;
    if (rulesOf(outline).hasGlobalClasses) return this.classByName(lastNameOf(path), outline, path);
    return this.names.findPath(path, from);
  }
}

/** Whether one of the imports names it. */
export function binds(imports: readonly Import[], name: string): boolean {
  return imports.some((each) => bindingOf(each, name));
}

const bindingOf = ({ names }: Import, name: string) => names?.find(({ local }) => local === name);

function isSame(one: Entity | undefined, other: Entity | undefined): boolean {
  const isContainer = one?.kind === 'containers' && other?.kind === 'containers';
  return isContainer ? one.containers[0] === other.containers[0] : one === other;
}

function defaultExportOf({ entries }: Container): Entity | undefined {
  const exported = [...entries.values()].flat().filter((entry) => declarationIn(entry)?.modifiers.includes('default'));
  return entityOf('default', exported);
}

/** Classes and enums at the top of a file or of its namespaces. */
export function classesNamed(name: string, container: Container): Container[] {
  return containersIn(container).flatMap((each) =>
    each.kind === 'namespace' ? classesNamed(name, each) : each.name === name ? [each] : [],
  );
}
