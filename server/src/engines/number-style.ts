import type { HostLanguage } from '../conventions/languages';

export type FloatFormat = 'f32' | 'f64';

/** How floats of one precision, and angles made of them, are written. */
export interface NumberStyle {
  /** What follows a whole number to make it a float: `.0`, `.` or nothing. */
  readonly point: string;
  readonly suffix: string;
  readonly pi?: string;
  /** The code that turns a literal in degrees into radians. */
  readonly toRadians?: (degrees: string) => string;
  /** The code that turns a literal, or a fraction of π, into degrees. */
  readonly toDegrees?: (radians: string) => string;
}

/** The style for a precision. It is undefined in Rust where the literal takes its type from a later use. */
type NumberStyles = (format: FloatFormat | undefined) => NumberStyle;

export const PLAIN_NUMBERS: NumberStyle = { point: '', suffix: '' };
const WITH_POINT: NumberStyle = { point: '.0', suffix: '' };

/** Converts angles by a pair of functions. */
export function anglesByCalls(toRadians: string, toDegrees: string): Pick<NumberStyle, 'toRadians' | 'toDegrees'> {
  return { toRadians: (degrees) => `${toRadians}(${degrees})`, toDegrees: (radians) => `${toDegrees}(${radians})` };
}

function anglesByPi(pi: string, halfTurn: string): Pick<NumberStyle, 'pi' | 'toRadians' | 'toDegrees'> {
  return {
    pi,
    toRadians: (degrees) => `${degrees} * ${pi} / ${halfTurn}`,
    toDegrees: (radians) => `${radians} * ${halfTurn} / ${pi}`,
  };
}

const c: NumberStyles = (format) => (format === 'f32' ? { point: '.0', suffix: 'f' } : WITH_POINT);
const javascript: NumberStyles = () => ({ ...PLAIN_NUMBERS, ...anglesByPi('Math.PI', '180') });
const shader: NumberStyles = () => ({ ...WITH_POINT, ...anglesByCalls('radians', 'degrees') });

const rust: NumberStyles = (format) => {
  if (!format) return WITH_POINT;
  const receiver = (code: string) => (/^-?[\d.]+(?:e-?\d+)?$/.test(code) ? `${code}_${format}` : `(${code})`);
  return {
    ...WITH_POINT,
    pi: `std::${format}::consts::PI`,
    toRadians: (degrees) => `${receiver(degrees)}.to_radians()`,
    toDegrees: (radians) => `${receiver(radians)}.to_degrees()`,
  };
};

/** Each language's own style, with no engine. */
export const NUMBER_STYLES: Readonly<Record<HostLanguage, NumberStyles>> = {
  c,
  cpp: c,
  csharp: (format) =>
    format === 'f32'
      ? { point: '', suffix: 'f', ...anglesByPi('MathF.PI', '180f') }
      : { ...WITH_POINT, ...anglesByPi('Math.PI', '180.0') },
  gdscript: () => ({ ...WITH_POINT, pi: 'PI', ...anglesByCalls('deg_to_rad', 'rad_to_deg') }),
  gdshader: shader,
  glsl: shader,
  go: () => WITH_POINT,
  hlsl: shader,
  java: c,
  lua: () => ({ ...WITH_POINT, pi: 'math.pi', ...anglesByCalls('math.rad', 'math.deg') }),
  python: () => ({ ...WITH_POINT, pi: 'math.pi', ...anglesByCalls('math.radians', 'math.degrees') }),
  rust,
  shaderlab: shader,
  tsx: javascript,
  typescript: javascript,
  wgsl: shader,
};
