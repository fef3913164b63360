import type { Analysis } from '../../analysis/analysis';
import { fractionOfPi } from '../../engines/spelling';
import { valueOf, type Trace } from '../../language/trace';
import { toDegrees } from '../../math/scalar';
import type { Literal, PiSpelling } from '../../protocol/handle';
import { meantDegrees, numberDestinationOf, NumberWriter } from '../destination';

const WHOLE = String.raw`(\d+)(\.0?)?([fF]?)`;
const CONSTANT = String.raw`(?=\D)[\w.:]+(?:<\w+>\(\))?`;
const FRACTION = new RegExp(String.raw`^(-?) ?(?:${WHOLE} ?\* ?)?(${CONSTANT})(?: ?/ ?${WHOLE})?$`);
/** π or τ as a word of a name: `Math.PI`, `FRAC_PI_2`, `XM_PIDIV2`, `half_pi`, `kTwoPi`, but not `pitch` or `spin`. */
const NAMES_PI = /(?<![a-zA-Z])(?:pi|tau)(?![a-z])|(?:Pi|Tau)(?![a-z])|(?<![A-Z])(?:PI|TAU)(?:DIV|(?![A-Z]))/;

/**
 * An angle such as `Math.PI / 2` or `-2 * PI / 3`, as one literal in degrees. Its rate is for a radian.
 * In `30 * PI / 180` the 30 is a literal in degrees already, so that is none.
 */
export function piFractionOf(analysis: Analysis, trace: Trace): Literal | undefined {
  const { start, end } = trace.span;
  const isNegation = trace.form === 'operator' && trace.label === '-' && trace.operands.length === 1;
  const bracketed =
    isNegation && analysis.text[end - 1] === ')' ? piFractionOf(analysis, trace.operands[0]) : undefined;
  if (bracketed && trace.operands[0].span.end < end) return { ...bracketed, rate: -bracketed.rate };
  const [text, value] = [analysis.text.slice(start, end), valueOf(trace)];
  const parts: (string | undefined)[] | null = value?.kind === 'number' ? FRACTION.exec(text) : null;
  if (value?.kind !== 'number' || !parts) return undefined;
  const [, sign, factor, factorPoint, factorSuffix, name = '', divisor, divisorPoint, divisorSuffix] = parts;
  if (!NAMES_PI.test(name)) return undefined;
  const degrees = meantDegrees(value.value);
  const constant = meantDegrees((value.value * Number(divisor ?? 1)) / Number(`${sign}${factor ?? 1}`));
  if (!(constant > 0 && constant % 15 === 0) || (factor !== undefined && Number(divisor) === constant))
    return undefined;

  const numbers = new NumberWriter(analysis, numberDestinationOf(analysis, trace), 'inVector');
  const [point, suffix] = divisor === undefined ? [factorPoint, factorSuffix] : [divisorPoint, divisorSuffix];
  const ending = (factor ?? divisor) === undefined ? numbers.number(1).slice(1) : (point ?? '') + (suffix ?? '');
  const pi: PiSpelling = { name, degrees: constant, ending };
  return { start, text, value: degrees, rate: toDegrees(1), pi, fractionSuffix: numbers.suffix };
}

/** An angle as a simple fraction of the constant, or else as degrees times it: `85 * Math.PI / 180`. */
export function spellWithPi(
  degrees: number,
  { name, degrees: constant, ending }: PiSpelling,
  fractionSuffix = '',
): string {
  const number = (value: number) => `${value}${Number.isInteger(value) ? ending : fractionSuffix}`;
  const simple = degrees === 0 ? undefined : fractionOfPi((degrees * 180) / constant, name, number);
  return simple ?? `${number(degrees)} * ${name} / ${number(constant)}`;
}
