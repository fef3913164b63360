import type { EngineId } from '../../conventions/engines';
import type { HostLanguage } from '../../conventions/languages';
import type { Vocabulary } from '../../engines';
import { isInteger } from '../../engines/toolkit/formats';
import type { HostType } from '../../language/host-type';
import type { Callable } from '../../language/signature';
import type { Value } from '../../language/value';
import { vocabularyFor } from '../languages/vocabulary';
import { remember } from '../values/memo';

const MATH_KINDS = ['vector', 'quat', 'euler', 'matrix'];

const sizeOf = (value: Value) => (value.kind === 'vector' || value.kind === 'matrix' ? value.value.length : 0);

/** An engine's types, for guessing at a value whose type the code does not tell. */
export class MathTypes {
  /** Those of vectors, rotations and matrices of floats, the engine's usual ones first. */
  readonly all: readonly HostType[];
  /** Those of scene objects. */
  readonly poses: readonly HostType[];
  private readonly owners = new Map<string, HostType | undefined>();

  private constructor(vocabulary: Vocabulary) {
    const types = [...new Set(vocabulary.namesUnder('').flatMap((name) => vocabulary.findType(name) ?? []))];
    this.all = types.filter(({ kind, format }) => MATH_KINDS.includes(kind) && !isInteger(format));
    this.poses = types.filter(({ isPose }) => isPose);
  }

  static of(engine: EngineId, language: HostLanguage, macros: ReadonlySet<string>): MathTypes {
    const vocabulary = vocabularyFor(engine, language, { macros });
    return remember(BY_CONVENTION, JSON.stringify([language, vocabulary.convention]), () => new MathTypes(vocabulary));
  }

  /** The usual type for a value of that kind and size. */
  usualFor(value: Value): HostType | undefined {
    return this.all.find((type) => type.kind === value.kind && sizeOf(type.example()) === sizeOf(value));
  }

  methodsNamed(name: string): Callable[] {
    return this.all.flatMap((type) => type.method(name) ?? []);
  }

  /** A type that has such a member, by preference a vector of three. */
  ownerOf(member: string): HostType | undefined {
    if (this.owners.size > MAX_REMEMBERED_MEMBERS) this.owners.clear();
    return remember(this.owners, member, () => {
      const owners = this.all.filter((type) => type.method(member) ?? type.property(member));
      return owners.find((type) => type.kind === 'vector' && sizeOf(type.example()) === 3) ?? owners.at(0);
    });
  }
}

const MAX_REMEMBERED_MEMBERS = 10_000;
const BY_CONVENTION = new Map<string, MathTypes>();
