import type { RuntimeInput, Vocabulary } from '../../engines';
import { NONE } from '../../language/fact';
import type { Span } from '../../language/span';
import type { AliasEntry } from '../../source/host/symbols/entries';
import { classDeclarationOf, type Container } from '../../source/host/symbols/outline';
import type { TypeNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import type { HostRules } from '../languages/rules';
import { known, type KnownValue, UNKNOWN, type UnknownValue } from '../values/abstract-value';
import { changed } from '../values/derive';
import { lazy, memoize } from '../values/memo';
import { hostType, type Type } from '../values/types';
import { fieldsOf } from './class-fields';
import { typeOfContainer } from './entities';
import type { Symbols } from './names';

/** No file can declare these, so they need not wait for others to be read. */
const KEYWORD_TYPES = ['float', 'double', 'int', 'bool'];

/** What the names in one container, or in one function with imports of its own, stand for. Each is resolved once. */
export class Resolver {
  readonly rules: HostRules;

  constructor(
    private readonly names: Symbols,
    readonly container: Container,
    readonly vocabulary: Vocabulary,
    private readonly inFunction?: Span,
  ) {
    this.rules = rulesOf(container.outline);
  }

  /** One of the user's own names or dotted paths. Undefined if it is not theirs. */
  readonly lookUp = memoize((path: string) => this.names.lookUp(path, this.container, this.inFunction));

  /** The engine's constant or function of that dotted name, or else an unknown value that remembers the name. */
  readonly foreign = memoize((path: string): KnownValue | UnknownValue => {
    const concrete = this.vocabulary.find(path);
    return concrete ? known(concrete, undefined, path) : changed(UNKNOWN, { path });
  });

  /** By qualifier and member: their dotted path, and the user's class that it names in full, if any. */
  readonly memberPath = memoize((qualifier: string) =>
    memoize((name: string) => {
      const path = `${qualifier}.${name}`;
      return { path, entity: qualifier === '' ? undefined : this.names.qualifiedClass(path, this.container.outline) };
    }),
  );

  /** The type of that name, or the alias for the caller to resolve. The engine may know a template by its arguments. */
  typeNamed(path: string, typeArguments?: readonly TypeNode[]): Type | AliasEntry {
    const type = this.plainType(path);
    if (!typeArguments || this.declaresType(path)) return type;
    return hostType(this.vocabulary.findType(`${path}<${typeArguments.map((each) => each.path).join()}>`)) ?? type;
  }

  /** Whether the name is, or may be, a type of the user's, which hides the engine's and the library's. */
  declaresType(path: string): boolean {
    if (isTypeParameter(path, this.container)) return true;
    const kind = this.lookUp(path)?.kind;
    return kind === 'alias' || kind === 'containers' || (kind === 'unsure' && !KEYWORD_TYPES.includes(path));
  }

  private readonly plainType = memoize((path: string): Type | AliasEntry => {
    const foreign: Type = { kind: 'foreign', name: path };
    if (!this.declaresType(path)) return hostType(this.vocabulary.findType(path)) ?? foreign;
    const entity = isTypeParameter(path, this.container) ? undefined : this.lookUp(path);
    if (entity?.kind === 'alias') return entity.declaration.type.indirection === 'reference' ? foreign : entity;
    return (entity?.kind === 'containers' ? typeOfContainer(entity.containers[0]) : undefined) ?? foreign;
  });

  /** For a class, the names of the bases that the project does not declare. */
  private get foreignBases(): readonly string[] {
    return this.container.kind === 'class' ? this.names.ancestryOf(this.container).foreign : NONE;
  }

  /** A well-known run-time value by its structure key. One that a class inherits from the engine goes by the name of that base. */
  readonly runtimeInput = memoize((key: string): RuntimeInput | undefined => {
    const { vocabulary, foreignBases } = this;
    const ofAnyObject = foreignBases.length > 0 ? vocabulary.input(`*.${key}`) : undefined;
    const inherited = foreignBases
      .map((base) => vocabulary.input(`${base}.${key}`))
      .find((input) => input && input !== ofAnyObject);
    return inherited ?? vocabulary.input(key) ?? ofAnyObject;
  });

  /** The engine's type of scene object that a class derives from. */
  readonly poseType = lazy(() =>
    this.foreignBases.map((base) => this.vocabulary.findType(base)).find((type) => type?.isPose),
  );

  readonly fields = lazy(() => fieldsOf(this.names, this.container));
}

function isTypeParameter(name: string, container: Container | undefined): boolean {
  if (!container) return false;
  return classDeclarationOf(container)?.typeParameters?.includes(name) ?? isTypeParameter(name, container.parent);
}
