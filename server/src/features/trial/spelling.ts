import type { Convention } from '../../conventions/engines';
import { anglesOfRotation, eulerFormOf, ROTATOR_FORM } from '../../conventions/euler-forms';
import { toLiteral } from '../../language/display/literal';
import { dropNoise, formatNumber, noiseOf } from '../../language/display/numbers';
import type { Value } from '../../language/value';
import { decompose } from '../../math/decompose';
import type { Quat } from '../../math/quaternion';
import { toDegrees } from '../../math/scalar';
import type { Transform } from '../../math/transform';
import { mapComponents, tryNormalize, type Vector } from '../../math/vector';
import type { Literal } from '../../protocol/handle';

/** An input as an expression, with the place of each of its numbers. */
export interface Spelled {
  readonly text: string;
  readonly fields: readonly Field[];
}

export interface Field {
  /** The part of the value that it belongs to: `position`, `[2]`. Empty for a number's or a vector's own. */
  readonly group: string;
  /** Its name within the group: `x`, `Yaw`. Empty for a lone number. */
  readonly label: string;
  readonly literal: Literal;
  readonly unit?: 'degrees' | 'radians';
}

/** As many as a float32 holds without showing its noise. */
const INPUT_DIGITS = 7;
/** An angle that is worked out from a float32 quaternion is no surer than this. */
const DEGREE_DECIMALS = 4;

/** Undefined for a value that no expression spells. */
export function spellInput(value: Value, convention: Convention, digits = INPUT_DIGITS): Spelled | undefined {
  const pen = new Pen(convention, digits);
  return pen.value(value, '') && !pen.text.includes('NaN') ? { text: pen.text, fields: pen.fields } : undefined;
}

/** The position, rotation and scale of a pose, or of a matrix that holds no more than those. */
export function placementOf(value: Value): Transform | undefined {
  if (value.kind === 'transform') return value.value;
  const parts = value.kind === 'matrix' && value.value.flat().length === 16 ? decompose(value.value) : undefined;
  return parts?.sheared ? undefined : parts;
}

/** The pose of an object that lives in the plane. */
export function isFlatPose({ type }: Value): boolean {
  return type?.isPose === true && type.name.endsWith('2D');
}

/** `target.position.x`, from an input's name and one of its fields. */
export function nameOfField(input: string, { group, label }: Pick<Field, 'group' | 'label'>): string {
  return [group, label].reduce(joinPath, input);
}

function joinPath(path: string, part: string): string {
  return path === '' || part === '' || part.startsWith('[') ? path + part : `${path}.${part}`;
}

class Pen {
  text = '';
  readonly fields: Field[] = [];

  constructor(
    private readonly convention: Convention,
    private readonly digits: number,
  ) {}

  /** Gives whether the value has a spelling. */
  value(value: Value, group: string): boolean {
    const placement = placementOf(value);
    const rotation = value.kind === 'quat' && tryNormalize(value.value);
    if (placement) this.placement(placement, group, isFlatPose(value), noiseOf(value));
    else if (rotation) this.rotation(rotation, group);
    else if (value.kind === 'number') this.number(value.value, { group, label: '' });
    else if (value.kind === 'vector') {
      this.tuple(dropNoise(value.value, noiseOf(value)), group, value.role === 'color' ? 'rgba' : 'xyzw');
    } else if (value.kind === 'euler') this.tuple(value.value, group, value.form.labels, value.form.unit);
    else if (value.kind === 'matrix') {
      this.text += 'rows';
      this.each('()', value.value, (row, index) => this.tuple(row, joinPath(group, `row${index}`), 'xyzw'));
    } else if (value.kind === 'list') {
      const spelled: boolean[] = [];
      this.each('[]', value.value, (item, index) => spelled.push(this.value(item, `${group}[${index}]`)));
      return spelled.every(Boolean);
    } else {
      const literal = toLiteral(value, this.digits);
      this.text += literal ?? '';
      return literal !== undefined;
    }
    return true;
  }

  private placement({ translation, rotation, scale }: Transform, group: string, isFlat: boolean, noise: number): void {
    const labels = isFlat ? 'xy' : 'xyz';
    this.text += 'trs(';
    this.tuple(dropNoise(translation, noise), joinPath(group, 'position'), labels);
    this.text += ', ';
    this.rotation(rotation, joinPath(group, 'rotation'), isFlat);
    this.text += ', ';
    this.tuple(scale, joinPath(group, 'scale'), labels);
    this.text += ')';
  }

  /** In degrees, and by the angles that the engine's users know. */
  private rotation(rotation: Quat, group: string, isFlat = false): void {
    const form = eulerFormOf(this.convention);
    const degrees = mapComponents(anglesOfRotation(rotation, form), (angle) =>
      Number((form.unit === 'degrees' ? angle : toDegrees(angle)).toFixed(DEGREE_DECIMALS)),
    );
    const isRotator = form === ROTATOR_FORM;
    this.text += isRotator ? 'FRotator' : 'euler';
    this.tuple(degrees, group, isFlat ? [undefined, undefined, 'z'] : form.labels, 'degrees', isRotator ? '' : 'deg');
    if (isRotator) this.text += '.Quaternion()';
  }

  /** A component without a label is written, but is not the user's to change. */
  private tuple(
    components: Vector,
    group: string,
    labels: string | readonly (string | undefined)[],
    unit?: Field['unit'],
    suffix = '',
  ): void {
    this.each('()', components, (component, index) => {
      const label = labels.at(index);
      if (label === undefined) this.text += formatNumber(component, this.digits) + (component === 0 ? '' : suffix);
      else this.number(component, { group, label, unit }, suffix);
    });
  }

  private number(value: number, field: Omit<Field, 'literal'>, suffix = ''): void {
    const digits = formatNumber(value, this.digits);
    const literal = { start: this.text.length, text: digits + suffix, value: Number(digits), rate: 1 };
    if (Number.isFinite(value)) this.fields.push({ ...field, literal });
    this.text += literal.text;
  }

  private each<T>(brackets: string, items: readonly T[], write: (item: T, index: number) => unknown): void {
    this.text += brackets[0];
    items.forEach((item, index) => {
      if (index > 0) this.text += ', ';
      write(item, index);
    });
    this.text += brackets[1];
  }
}
