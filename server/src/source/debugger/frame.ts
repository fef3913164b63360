import type { EngineId } from '../../conventions/engines';
import type { HostLanguage } from '../../conventions/languages';
import type { Vocabulary } from '../../engines';
import { Evaluation } from '../../language/evaluation';
import { listValue, type Value } from '../../language/value';
import type { DebugVariable } from '../../protocol/debugger';
import { Fields } from './fields';
import { spellPath, type Path } from './paths';
import { readPrinted } from './printed';
import { isGetter } from './rows';
import { isText, requirePresent, scalarOf } from './scalars';
import { readShape } from './shapes';
import { Unreadable, type Members, type VariableNode, type Scopes, type VariableTree } from './tree';
import { typeNameOf, type TypeName } from './type-names';

/** The value at a path, or why it has none. */
export type Finding = Found | { readonly path: Path; readonly trouble: string };

export interface Found {
  readonly path: Path;
  readonly value: Value;
  /** The pose or view of an object that has members of its own, which the value lacks. */
  readonly isObject?: boolean;
  /** Taken from the row's text, which may have fewer digits than the variable. */
  readonly isPrinted?: boolean;
}

export interface FrameSetting {
  /** The vocabulary of the paused file. */
  readonly vocabulary: Vocabulary;
  /** For the values of another engine or language. */
  readonly vocabularyFor: (engine: EngineId, language?: HostLanguage) => Vocabulary;
  /** Members are in scope without `this`. */
  readonly implicitThis: boolean;
  /** Something is wanted that may stand at the top level of a module. */
  readonly needsModule: boolean;
  /** The objects, by path, whose getters may be run. */
  readonly opened: readonly string[];
}

export const MAX_PATH_LENGTH = 8;
export const MAX_LIST_LENGTH = 16;
const NO_DATA = /^(Module|Function|function|module|type)$/;

/** Reads the values of a paused frame, path by path. */
export class FrameReader {
  /** By spelled path, all that has been read so far. A name that the frame lacks has no entry. */
  readonly findings = new Map<string, Finding>();
  /** The objects on a path that were not opened, because the debugger would have run their getters. */
  readonly closed = new Set<string>();

  private constructor(
    private readonly tree: VariableTree,
    private readonly scopes: Scopes,
    private readonly setting: FrameSetting,
  ) {}

  /** Throws `Unreadable` where not even the scopes can be had. */
  static async open(tree: VariableTree, setting: FrameSetting): Promise<FrameReader> {
    return new FrameReader(tree, await tree.scopes(setting.needsModule), setting);
  }

  /** Reads along the path up to the first math value. That value's own members are evaluated from it, not fetched. */
  async read(path: Path): Promise<void> {
    let node: VariableNode | undefined;
    for (let length = 1; length <= Math.min(path.length, MAX_PATH_LENGTH); length++) {
      const start = path.slice(0, length);
      try {
        node = node ? await this.memberOf(node, path[length - 1]) : await this.rootOf(path[0]);
        if (!node || (NO_DATA.test(node.type ?? '') && !isGetter(node))) return;
        const found = await this.valueOf(node, start, length === path.length);
        if (found) this.findings.set(spellPath(start), found);
        if (found && !found.isObject) return;
      } catch (error) {
        this.findings.set(spellPath(start), findingOf(error, start));
        return;
      }
    }
  }

  /** A row that the editor has fetched by itself, and the members that lead on from it. */
  async readRow(row: DebugVariable, steps: Path): Promise<Finding> {
    const path = [row.name, ...steps];
    try {
      let node: VariableNode = { ...row, expression: `(${row.name})` };
      for (const step of steps) node = requireMember(await this.tree.membersOf(node), step);
      return (await this.valueOf(node, path, true)) ?? { path, trouble: 'is no vector, rotation, matrix or camera' };
    } catch (error) {
      return findingOf(error, path);
    }
  }

  /** The locals, and then the fields of `this`, whose types are those of math values. */
  async candidates(): Promise<Path[]> {
    const isMath = ([, node]: [string, VariableNode]) =>
      this.typeOf(node).kind !== undefined || (node.type ?? '').endsWith('Camera');
    const { self } = this;
    const fields = self && this.mayOpen(self) ? await this.tree.membersOf(self).catch(withoutMembers) : [];
    return [
      ...[...this.scopes.locals].filter(isMath).map(([name]) => [name]),
      ...[...fields].filter(isMath).map(([name]) => (this.isInScope(name) ? [name] : ['this', name])),
    ];
  }

  private get self(): VariableNode | undefined {
    const node = this.scopes.locals.get('this') ?? this.scopes.locals.get('self');
    return node && { ...node, expression: 'this' };
  }

  private isInScope(field: string): boolean {
    return this.setting.implicitThis && !this.scopes.locals.has(field);
  }

  private async rootOf(name: string): Promise<VariableNode | undefined> {
    const { self, scopes } = this;
    if (name === 'this') return self;
    if (!self || !this.isInScope(name)) return scopes.locals.get(name) ?? scopes.globals.get(name);
    if (this.mayOpen(self)) return (await this.tree.membersOf(self)).get(name) ?? scopes.globals.get(name);
    this.closed.add('this');
    return undefined;
  }

  private async memberOf(node: VariableNode, name: string): Promise<VariableNode> {
    if (this.mayOpen(node)) return requireMember(await this.tree.membersOf(node), name);
    if (node.variablesReference > 0) this.closed.add(node.expression);
    throw new Unreadable(`is not read, since the debugger would run the getters of ${node.expression}`);
  }

  private async valueOf(node: VariableNode, path: Path, isLast: boolean): Promise<Found | undefined> {
    requirePresent(node);
    const type = this.typeOf(node);
    const scalar = scalarOf(node);
    if (scalar || isText(node)) return scalar && { path, value: this.withType(scalar, type) };
    if (node.variablesReference > 0 && this.mayOpen(node)) {
      const fields = await Fields.of(node, this.tree, this.engine);
      const value = (await readShape(fields)) ?? (isLast ? await this.listOf(fields, path) : undefined);
      const isObject = value?.kind === 'camera' || (value?.kind === 'transform' && type.kind !== 'transform');
      if (value) return { path, value: isObject ? value : this.withType(value, type), isObject };
      // An object's text only summarises its members, which have just been read.
      if (type.kind === undefined) return undefined;
    }
    const printed = readPrinted(node, type, type.engine ?? this.engine);
    return printed && { path, value: this.withType(printed, type), isPrinted: true };
  }

  private async listOf({ items }: Fields, path: Path): Promise<Value | undefined> {
    if (items.length === 0 || items.length > MAX_LIST_LENGTH) return undefined;
    const values: Value[] = [];
    for (const item of items) {
      const found = await this.valueOf(item, path, false);
      if (!found || found.isObject || found.isPrinted) return undefined;
      values.push(found.value);
    }
    return listValue(values);
  }

  private mayOpen(node: VariableNode): boolean {
    const { kind, name } = this.typeOf(node);
    const isPlain = kind !== undefined || name === 'array';
    return this.tree.traits.opensQuietly === true || isPlain || this.setting.opened.includes(node.expression);
  }

  private typeOf(node: VariableNode): TypeName {
    return typeNameOf(node, this.tree.traits);
  }

  private get engine(): EngineId {
    return this.setting.vocabulary.convention.engine;
  }

  /** With its engine's type it has that engine's members and operators, as it has in the code. */
  private withType(value: Value, { name, engine = this.engine }: TypeName): Value {
    const isOwn = engine === this.engine || value.kind === 'number';
    const vocabulary = isOwn ? this.setting.vocabulary : this.setting.vocabularyFor(engine);
    // A short name such as `quat` is the engine's only in its namespace. A native debugger names all numbers as C does.
    const type =
      vocabulary.findType(`${engine}.${name}`) ??
      vocabulary.findType(name) ??
      (value.kind === 'number' ? this.setting.vocabularyFor('generic', 'c').findType(name) : undefined);
    if (type?.kind !== value.kind) return value;
    if (value.kind !== 'number') return type.convert(value, new Evaluation(vocabulary.convention)) ?? value;
    return { ...value, value: type.format === 'f32' ? Math.fround(value.value) : value.value, format: type.format };
  }
}

function requireMember(members: Members, name: string): VariableNode {
  const member = members.get(name);
  if (!member) throw new Unreadable('is not among the fields that the debugger lists');
  return member;
}

function findingOf(error: unknown, path: Path): Finding {
  if (error instanceof Unreadable) return { path, trouble: error.message };
  throw error;
}

function withoutMembers(error: unknown): Members {
  if (error instanceof Unreadable) return new Map();
  throw error;
}
