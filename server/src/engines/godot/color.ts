import { optional, type Parameter } from '../../language/signature';
import { linearToSrgb, parseHexColor, srgbToLinear } from '../../math/color';
import { clampLowFirst } from '../../math/comparisons';
import { withComponent } from '../../math/components';
import { mapColor } from '../../math/engine-forms';
import { hsvToRgb, rgbToHsv } from '../../math/hsv';
import { lerp, saturate } from '../../math/scalar';
import { dot, lerpVectors, mapComponents, scale, toVec3, type Vec3, type Vec4, type Vector } from '../../math/vector';
import {
  accessor,
  bindArithmetic,
  bindIndexing,
  constants,
  either,
  float,
  fn,
  int,
  long,
  unspecified,
  type Names,
} from '../toolkit';
import { colorNamed, NAMED_COLORS } from './color-names';
import { bindFields, bindVariant, real, type Types } from './types';

const LUMINANCE = [0.2126, 0.7152, 0.0722];

const hexCode: Parameter<Vector> = {
  label: 'String',
  read: (value) => (value.kind === 'string' ? parseHexColor(value.value) : undefined),
};

const colorName: Parameter<Vector> = {
  label: 'String',
  read: (value) => (value.kind === 'string' ? colorNamed(value.value) : undefined),
};

const withAlpha = (color: Vector, alpha = color.at(3) ?? 1): Vec4 => [...toVec3(color), alpha];

export function bindColor(names: Names, { Color: C }: Types): void {
  const alpha = optional(float);
  const fromBytes = fn([int, int, int, optional(int)], C, (r, g, b, a = 255) => scale<Vec4>([r, g, b, a], 1 / 255));
  bindVariant(C, NAMED_COLORS.BLACK, (color) => color);
  bindFields(C, 'r g b a');
  bindIndexing(C);
  bindArithmetic(C, 'v+v v-v v*v v/v v*s s*v v/s');
  C.constructors(
    fn([float, float, float, alpha], C, (r, g, b, a) => withAlpha([r, g, b], a), { names: 'r g b a' }),
    fn([either<Vector>(C, hexCode, colorName), alpha], C, withAlpha),
  ).methods({
    lerp: fn([C, C, float], C, lerpVectors, 'lerp'),
    clamp: fn([C, optional(C), optional(C)], C, (color, low, high) =>
      mapComponents(color, (channel, at) => clampLowFirst(channel, low?.[at] ?? 0, high?.[at] ?? 1)),
    ),
    inverted: fn([C], C, (color) => mapColor(color, (channel) => 1 - channel)),
    darkened: fn([C, float], C, (color, amount) => mapColor(color, (channel) => lerp(channel, 0, amount))),
    lightened: fn([C, float], C, (color, amount) => mapColor(color, (channel) => lerp(channel, 1, amount))),
    srgb_to_linear: fn([C], C, (color) => mapColor(color, srgbToLinear)),
    linear_to_srgb: fn([C], C, (color) => mapColor(color, linearToSrgb)),
    get_luminance: fn([C], real, (color) => dot(LUMINANCE, color)),
    blend: fn([C, C], C, (under, over) => {
      const covered = lerp(under[3], 1, over[3]);
      return covered === 0 ? [0, 0, 0, 0] : withAlpha(lerpVectors(under, over, over[3] / covered), covered);
    }),
  });
  ['h', 's', 'v'].forEach((name, at) => {
    const get = (color: Vec4) => rgbToHsv(toVec3(color))[at];
    const set = (color: Vec4, value: number) =>
      withAlpha(fromHsv(withComponent(rgbToHsv(toVec3(color)), at, value)), color[3]);
    C.properties({ [name]: accessor(real, get, set) });
  });
  ['r8', 'g8', 'b8', 'a8'].forEach((name, at) => {
    const get = (color: Vec4) => Math.round(saturate(color[at]) * 255);
    C.properties({ [name]: accessor(long, get, (color: Vec4, byte) => withComponent(color, at, byte / 255)) });
  });
  C.statics.add(constants(C, NAMED_COLORS)).add({
    html: fn([hexCode], C, (color) => withAlpha(color)),
    from_hsv: fn([float, float, float, alpha], C, (h, s, v, a) => withAlpha(fromHsv([h, s, v]), a)),
    from_rgba8: fromBytes,
  });
  names.add({ Color8: fromBytes });
}

function fromHsv(hsv: Vec3): Vec3 {
  return hsv[0] < 0 ? unspecified('Godot documents no colour for a negative hue.') : hsvToRgb(hsv);
}
