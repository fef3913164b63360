import type { Convention } from '../../conventions/engines';
import { Evaluation } from '../../language/evaluation';
import { typeName } from '../../language/type-names';
import { listValue, matrixValue, type Value, vectorValue } from '../../language/value';
import { fromAxisAngle, NO_ROTATION } from '../../math/quaternion';
import { toRadians } from '../../math/scalar';
import { compose } from '../../math/transform';
import { addScaled, length, scale, toVec3, UNIT_Z, type Vec3 } from '../../math/vector';
import { hostNumber } from '../values/abstract-value';

/** The names by which code knows its own object, and a shader its own point. */
export const OWN_PLACE = /^(this|transform|self|\w{0,2}(frag|world|surface)_?pos(ition)?(ws)?)$/i;
const PLACE = /(pos|position|location|point|origin|cent(er|re)|target|goal|offset)s?(\(.*\))?$/i;
const DIRECTION = /(normal|dir|direction|forward|axis)\w{0,2}(\(.*\))?$/i;
const COLOR = /(colou?rs?|albedo|tint|diffuse|specular|ambient)$/i;
const FRACTIONS = /(uv|tex_?coords?|input|stick)\d?$/i;

/** Unit vectors, as right, up and forward. */
const DIRECTIONS: readonly Vec3[] = [
  [0.28, 0.96, 0],
  [0.48, 0.64, 0.6],
  [-0.6, 0.48, 0.64],
  [0.36, 0.8, -0.48],
];
const COLORS: readonly Vec3[] = [
  [0.9, 0.6, 0.3],
  [0.3, 0.6, 0.9],
  [0.5, 0.9, 0.4],
];
/** Repeated turns by this angle never give the same direction twice. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Lays out the inputs of one function as a plausible scene: upright objects, apart from each other, in the engine's units. */
export class Examples {
  private readonly counts = { places: 0, directions: 0, colors: 0 };
  private readonly made = new Map<string, Value>();

  constructor(
    readonly convention: Convention,
    /** The function's own object lives in the plane. */
    private readonly isFlat: boolean,
  ) {}

  /** A value of the example's type that suits the name. It is the same each time that it is asked for. */
  of(name: string, example: Value): Value {
    const key = `${name} ${typeName(example)}`;
    const refined = this.made.get(key) ?? this.refine(name, example);
    this.made.set(key, refined);
    return refined;
  }

  private refine(name: string, example: Value): Value {
    if (example.kind === 'list' && !example.type)
      return listValue(example.value.map((item) => this.refine(name, item)));
    if (example.kind === 'number')
      return example.format?.startsWith('f') ? hostNumber(this.number(name) ?? example.value, example.format) : example;
    const plain =
      example.kind === 'transform'
        ? this.pose(name, example)
        : example.kind === 'vector'
          ? this.vector(name, example.value.length)
          : undefined;
    return (plain && example.type?.convert(plain, new Evaluation(this.convention))) ?? example;
  }

  /** How many of the engine's units make a metre. */
  private metre(isFlat: boolean): number {
    const { frame, isScreen2D } = this.convention;
    const pixelsPerMetre = 100;
    return isFlat && isScreen2D ? pixelsPerMetre : 1 / frame.metresPerUnit;
  }

  private number(name: string): number | undefined {
    if (/gravity$/i.test(name)) return (98 * this.metre(this.isFlat)) / 10;
    if (/(fov|field_?of_?view)$/i.test(name)) return 60;
    return /(distance|radius|range|(max|move|walk|run|top|\b)_?speed)$/i.test(name)
      ? 5 * this.metre(this.isFlat)
      : undefined;
  }

  private pose(name: string, { type }: Value): Value {
    const isFlat = type?.name.endsWith('2D') === true;
    const at = this.place(name, isFlat, 1);
    const turn = fromAxisAngle(isFlat ? UNIT_Z : this.convention.frame.up, toRadians(30 * this.counts.places));
    return matrixValue(
      compose({ translation: at, rotation: OWN_PLACE.test(name) ? NO_ROTATION : turn, scale: [1, 1, 1] }),
    );
  }

  private vector(name: string, size: number): Value | undefined {
    const isFlat = size === 2;
    const sized = (vector: Vec3) => vectorValue([...vector, 1].slice(0, size));
    if (COLOR.test(name)) return sized(COLORS[this.counts.colors++ % COLORS.length]);
    if (isFlat && FRACTIONS.test(name)) return vectorValue([0.25, 0.75]);
    if (/gravity$/i.test(name))
      return sized(scale(isFlat ? [0, 1, 0] : this.convention.frame.up, (isFlat ? 9.8 : -9.8) * this.metre(isFlat)));
    if (DIRECTION.test(name)) {
      const [right, up, forward] = DIRECTIONS[this.counts.directions++ % DIRECTIONS.length];
      return sized(isFlat ? toVec3([length([right, forward]), up]) : this.inFrame([right, up, forward]));
    }
    const place = this.place(name, isFlat, 2 + (this.counts.places % 3));
    return sized(PLACE.test(name) || OWN_PLACE.test(name) ? place : scale(place, 1 / this.metre(isFlat)));
  }

  /** The code's own place, or the next on a spiral around it. */
  private place(name: string, isFlat: boolean, height: number): Vec3 {
    const metre = this.metre(isFlat);
    if (OWN_PLACE.test(name)) return scale(isFlat ? [1, 1, 0] : this.inFrame([0, 1, 0]), metre);
    const turn = this.counts.places++;
    const [radians, radius] = [Math.atan2(3, 4) + turn * GOLDEN_ANGLE, 5 + turn / 4];
    const [right, forward] = [Math.sin(radians), Math.cos(radians)].map((share) => Math.round(2 * radius * share) / 2);
    return scale(isFlat ? [right + 1, forward - 1, 0] : this.inFrame([right, height, forward]), metre);
  }

  private inFrame([right, up, forward]: Vec3): Vec3 {
    const { frame } = this.convention;
    return addScaled(addScaled(scale(frame.right, right), frame.up, up), frame.forward, forward);
  }
}
