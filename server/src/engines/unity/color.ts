import { optional } from '../../language/signature';
import { parseHexColor } from '../../math/color';
import { filled, resized } from '../../math/components';
import { mapColor } from '../../math/engine-forms';
import { hsvToRgb, rgbToHsv } from '../../math/hsv';
import { roundHalfEven } from '../../math/rounding';
import { saturate } from '../../math/scalar';
import { dot, lerpVectors, mapComponents, scale, toVec3, type Vec4 } from '../../math/vector';
import {
  bindArithmetic,
  bindComponents,
  bindEquality,
  bindIndexing,
  bool,
  constants,
  float,
  fn,
  fromComponents,
  getter,
  nothing,
  out,
  unspecified,
} from '../toolkit';
import { gammaToLinear, linearToGamma } from './mathf';
import type { Types } from './types';
import { areClose } from './vectors';

const CLEAR: Vec4 = [0, 0, 0, 0];

/** The common X11 colours among those that Unity 6 names. */
const X11 = {
  ...{
    orange: '#ffa500',
    orangeRed: '#ff4500',
    gold: '#ffd700',
    brown: '#a52a2a',
    crimson: '#dc143c',
    coral: '#ff7f50',
  },
  ...{ pink: '#ffc0cb', hotPink: '#ff69b4', purple: '#a020f0', violet: '#ee82ee', indigo: '#4b0082', teal: '#008080' },
  ...{ limeGreen: '#32cd32', forestGreen: '#228b22', darkGreen: '#006400', darkRed: '#8b0000', darkBlue: '#00008b' },
  ...{ skyBlue: '#87ceeb', lightBlue: '#add8e6', cornflowerBlue: '#6495ed', turquoise: '#40e0d0', silver: '#c0c0c0' },
  ...{ lightGray: '#d3d3d3', darkGray: '#a9a9a9' },
};

export function bindColors({ Color, Color32, Vector4 }: Types): void {
  const withCurve = (curve: (channel: number) => number) =>
    getter<Vec4, Vec4>(Color, (color) => mapColor(color, curve));
  for (const C of [Color, Color32]) {
    bindComponents(C, 'r g b a');
    bindIndexing(C);
    C.defaultsTo(CLEAR).constructors(
      fromComponents(C, 'r g b a'),
      fn([], C, () => CLEAR),
    );
    C.statics.add({
      Lerp: fn([C, C, float], C, (a, b, t) => blend(a, b, saturate(t)), 'lerp'),
      LerpUnclamped: fn([C, C, float], C, blend, 'lerp'),
    });
  }
  bindArithmetic(Color, 'v+v v-v v*v v*s s*v v/s');
  bindEquality(Color, areClose);
  Vector4.convertsFrom(Color, (color) => color);
  Color32.convertsFrom(Color, (color) => mapComponents(color, (x) => roundHalfEven(Math.fround(saturate(x) * 255))));
  Color.convertsFrom(Vector4, (vector) => vector)
    .convertsFrom(Color32, (bytes) => scale(bytes, 1 / 255))
    .constructors(fromComponents(Color, 'r g b', 1))
    .properties({
      grayscale: getter(float, (color) => dot([0.299, 0.587, 0.114], color)),
      maxColorComponent: getter(float, (color) => Math.max(...toVec3(color))),
      linear: withCurve(gammaToLinear),
      gamma: withCurve(linearToGamma),
    });
  for (const [name, code] of Object.entries(X11))
    Color.statics.add({ [name]: Color.of(resized(parseHexColor(code) ?? [], 4, 1)) });
  for (let tenths = 1; tenths <= 9; tenths++)
    Color.statics.add({ [`gray${tenths}`]: Color.of(resized(filled(3, tenths / 10), 4, 1)) });
  Color.statics
    .add(constants(Color, { red: [1, 0, 0, 1], green: [0, 1, 0, 1], blue: [0, 0, 1, 1], clear: CLEAR }))
    .add(constants(Color, { cyan: [0, 1, 1, 1], magenta: [1, 0, 1, 1], yellow: [1, 235 / 255, 4 / 255, 1] }))
    .add(constants(Color, { white: [1, 1, 1, 1], black: [0, 0, 0, 1], 'gray|grey': [0.5, 0.5, 0.5, 1] }))
    .add({
      HSVToRGB: fn([float, float, float, optional(bool)], Color, (hue, saturation, value, hdr = true) => {
        if (hue < 0 || hue > 1) unspecified('Unity documents this only for a hue from 0 to 1.', 0);
        const color = hsvToRgb([hue, saturation, value]);
        return [...(hdr || saturation === 0 ? color : mapComponents(color, saturate)), 1];
      }),
      RGBToHSV: fn([Color, out(float), out(float), out(float)], nothing, (color, ...setters) => {
        rgbToHsv(toVec3(color)).forEach((part, index) => setters[index](part));
      }),
    });
}

/** Exact where the ends are equal, since a byte is cut off and not rounded. */
function blend(from: Vec4, to: Vec4, fraction: number): Vec4 {
  return mapComponents(lerpVectors(from, to, fraction), Math.fround);
}
