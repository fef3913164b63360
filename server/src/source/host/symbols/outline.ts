import { encloses, type Span } from '../../../language/span';
import { countWhile } from '../../lines';
import type { ClassDeclaration, EnumDeclaration, HostFile, HostStatement } from '../tree';
import { hoistedNames, namesIn, type Scoping } from '../walk';
import { type Entry, functionEntry } from './entries';
import { ImportScopes } from './import-scopes';

/** A file, namespace, class or enum: whatever has names in it. */
export interface Container {
  readonly kind: 'file' | 'namespace' | 'class' | 'enum';
  readonly name: string;
  /** Dotted, from the top of its file. */
  readonly path: string;
  readonly outline: Outline;
  readonly parent?: Container;
  readonly declaration?: ClassDeclaration | EnumDeclaration;
  readonly entries: Map<string, Entry[]>;
  /** Set where it is a class as seen from a definition outside it, among the names of that other place. */
  readonly original?: Container;
}

/** A function, a variable or a statement that stands directly in a container. */
export interface Item {
  readonly statement: HostStatement;
  readonly container: Container;
}

/** The names that one version of a file declares outside its functions. Building it lowers no function body. */
export class Outline {
  readonly root: Container;
  readonly imports: ImportScopes;
  /** In the order of the text. */
  readonly items: Item[] = [];
  /** By the last name of the owner, what `Mover::Tick`, `impl Mover` and `function Mover.tick` add to it. */
  readonly owned = new Map<string, Map<string, Entry[]>>();
  private readonly namespaces = new Map<string, Container>();
  /** Outer before inner. */
  private readonly bodies: { readonly span: Span; readonly container: Container }[] = [];

  constructor(
    readonly uri: string,
    readonly file: HostFile,
    readonly scoping: Scoping,
  ) {
    const kind = this.scoping.fileIsClass ? 'class' : 'file';
    this.root = { kind, name: '', path: '', outline: this, entries: new Map() };
    this.namespaces.set('', this.root);
    this.addAll(file.items, this.root);
    this.imports = new ImportScopes(this);
  }

  namespaceAt(path: string): Container | undefined {
    return this.namespaces.get(path);
  }

  containerAt(offset: number): Container {
    return this.bodies.findLast(({ span }) => span.start < offset && offset < span.end)?.container ?? this.root;
  }

  /** The position of the first item that ends at or after the offset. */
  itemPositionAt(offset: number): number {
    return countWhile(this.items, ({ statement }) => statement.span.end < offset);
  }

  /** The position of the function item that holds the whole span. */
  functionPositionAround(span: Span): number | undefined {
    const position = this.itemPositionAt(span.end);
    const statement = this.items.at(position)?.statement;
    return statement?.kind === 'function' && encloses(statement.span, span) ? position : undefined;
  }

  private addAll(statements: readonly HostStatement[], container: Container): void {
    for (const statement of statements) this.add(statement, container);
  }

  private add(statement: HostStatement, container: Container): void {
    switch (statement.kind) {
      case 'namespace': {
        const inner = statement.name.name
          .split('.')
          .reduce((outer, name) => this.openNamespace(outer, name), container);
        this.bodies.push({ span: statement.span, container: inner });
        this.addAll(statement.members, inner);
        return;
      }
      case 'class': {
        const inner = this.open('class', statement.name.name, container, statement);
        this.bodies.push({ span: statement.span, container: inner });
        this.addAll(statement.members, inner);
        return;
      }
      case 'enum':
        this.addEnum(statement, container);
        return;
      case 'alias': {
        const { name } = statement;
        enter(container.entries, name.name, { kind: 'alias', name, declaration: statement, container });
        return;
      }
      case 'function':
        enter(this.entriesFor(statement.owner, container), statement.name.name, functionEntry(statement, container));
        break;
      case 'variable':
        for (const name of namesIn(statement.pattern)) {
          const entry = { kind: 'variable', name, declaration: statement, container } as const;
          enter(this.entriesFor(statement.owner, container), name.name, entry);
        }
        break;
      default:
        this.addBindings(statement, container);
    }
    this.items.push({ statement, container });
  }

  private addBindings(statement: HostStatement, container: Container): void {
    const expression = statement.kind === 'expression' ? statement.expression : undefined;
    const assignsToDeclare = this.scoping.isScript && this.scoping.locals !== 'block';
    if (
      expression?.kind === 'assign' &&
      expression.target.kind === 'name' &&
      !expression.operator &&
      assignsToDeclare
    ) {
      const name = expression.target;
      enter(container.entries, name.name, { kind: 'variable', name, assigned: expression.value, container });
      if (expression.value.kind !== 'assign') return;
    }
    if (expression?.kind === 'opaque' && this.scoping.locals !== 'function') {
      for (const { name } of expression.binds ?? []) enter(container.entries, name, { kind: 'broken' });
    }
    for (const name of hoistedNames([statement], this.scoping)) {
      enter(container.entries, name.name, { kind: 'variable', name, container });
    }
  }

  private addEnum(declaration: EnumDeclaration, outer: Container): void {
    const container = this.open('enum', declaration.name.name, outer, declaration);
    declaration.members.forEach(({ name }, position) => {
      const entry = { kind: 'enumerator', name, declaration, position, container } as const;
      enter(container.entries, name.name, entry);
      if (!declaration.scoped) enter(outer.entries, name.name, entry);
    });
  }

  private entriesFor(owner: string | undefined, container: Container): Map<string, Entry[]> {
    if (owner === undefined) return container.entries;
    const name = lastNameOf(owner);
    const entries = this.owned.get(name) ?? new Map<string, Entry[]>();
    this.owned.set(name, entries);
    return entries;
  }

  private openNamespace(outer: Container, name: string): Container {
    if (name === '') return outer;
    const container = this.namespaces.get(pathIn(outer, name)) ?? this.open('namespace', name, outer);
    this.namespaces.set(container.path, container);
    return container;
  }

  private open(
    kind: Container['kind'],
    name: string,
    parent: Container,
    declaration?: Container['declaration'],
  ): Container {
    const container = {
      kind,
      name,
      path: pathIn(parent, name),
      outline: this,
      parent,
      declaration,
      entries: new Map(),
    };
    enter(parent.entries, name, { kind: 'container', container });
    return container;
  }
}

function enter(entries: Map<string, Entry[]>, name: string, entry: Entry): void {
  const named = entries.get(name);
  if (named) named.push(entry);
  else entries.set(name, [entry]);
}

const pathIn = ({ path }: Container, name: string) => (path === '' ? name : `${path}.${name}`);

export const lastNameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
export const originalOf = (container: Container): Container => container.original ?? container;

/** Whether its statements run in order, as one program. */
export const isScript = ({ kind, outline }: Container): boolean => kind === 'file' && outline.scoping.isScript;

export function classDeclarationOf({ declaration }: Container): ClassDeclaration | undefined {
  return declaration?.kind === 'class' ? declaration : undefined;
}

/** The namespaces, classes and enums that stand directly in it. */
export function containersIn({ entries }: Container): Container[] {
  return [...entries.values()].flat().flatMap((entry) => (entry.kind === 'container' ? [entry.container] : []));
}
