import { bool, double, float } from '../../engines/toolkit/scalars';
import type { HostType } from '../../language/host-type';
import { inAnyScript } from '../../source/any-script';
import type { Program } from '../program/program';

const VECTOR_NAME =
  /(pos|position|location|offset|dir|direction|velocity|normal|vector|vec\d?|extent|origin)(\(.*\))?$/i;
const ROTATION_NAME = /(rot|rotation|quat|quaternion|orientation)(\(.*\))?$/i;
const POSE_MEMBER = /quaternion|translation|transform|global_|basis|forward/;
const MEMBER = inAnyScript(/^(.+)\.(\w+)(\(.*)?$/s);

/** A variable that is named as vectors and rotations are. */
export function isMathName(key: string): boolean {
  return !key.endsWith(')') && (VECTOR_NAME.test(key) || ROTATION_NAME.test(key));
}

/** The likeliest first. */
export function typesToTry(program: Program, name: string, isFlat: boolean, isTested: boolean): HostType[] {
  const mathTypes = program.mathTypes.all;
  const vectorOf = (size: number) =>
    mathTypes.find((type) => {
      const example = type.example();
      return example.kind === 'vector' && example.role !== 'color' && example.value.length === size;
    });
  const vectors = isFlat ? [vectorOf(2), vectorOf(3)] : [vectorOf(3), vectorOf(2)];
  const rotations = ['euler', 'quat'].map((kind) => mathTypes.find((type) => type.kind === kind));
  const number = vectors[0]?.format === 'f32' && program.rules.isStatic ? float.type : double.type;
  const likely = isTested ? [bool.type] : VECTOR_NAME.test(name) ? vectors : ROTATION_NAME.test(name) ? rotations : [];
  return [...new Set([...likely, number, bool.type, ...vectors, ...rotations])].filter((type) => type !== undefined);
}

/**
 * The owners that are used as scene objects are, each with the plainest type of pose that has those members.
 * A lone `position` or `zoom` says too little, since anything may have one, and so does a member that vectors have too.
 */
export function posesAmong(program: Program, keys: readonly string[], isFlat: boolean): Map<string, HostType> {
  const types = program.mathTypes.poses.toSorted(
    (a, b) =>
      Number(a.name.endsWith('2D') !== isFlat) - Number(b.name.endsWith('2D') !== isFlat) ||
      a.memberNames().length - b.memberNames().length,
  );
  const has = (type: HostType, member: string) => (type.property(member) ?? type.method(member)) !== undefined;
  const plain = program.mathTypes.all.filter(({ kind }) => kind === 'vector' || kind === 'quat' || kind === 'euler');
  const isTelling = (member: string) => member !== 'position' && !plain.some((type) => has(type, member));
  const members = new Map<string, Set<string>>();
  for (const key of keys) {
    for (let parts = MEMBER.exec(key); parts; parts = MEMBER.exec(parts[1])) {
      const [, owner, member] = parts;
      const isWhole = owner.split('(').length === owner.split(')').length;
      if (isWhole && types.some((type) => has(type, member)))
        members.set(owner, (members.get(owner) ?? new Set()).add(member));
    }
  }
  return new Map(
    [...members].flatMap(([owner, used]) => {
      const type = types.find((each) => [...used].every((member) => has(each, member)));
      const isLikely =
        [...used].some(isTelling) &&
        (used.size > 1 || [...used].some((member) => POSE_MEMBER.test(member) || type?.method(member)));
      return type && isLikely ? [[owner, type] as const] : [];
    }),
  );
}
