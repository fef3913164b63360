import type { Analysis } from '../../analysis/analysis';
import type { AngleUnit } from '../../conventions/engines';
import { penFor } from '../../engines';
import { NUMBER_STYLES, PLAIN_NUMBERS, type NumberStyle } from '../../engines/number-style';
import { toDegrees, toRadians } from '../../math/scalar';
import { isFloat, type Destination } from './destination';
import { tidyDouble, tidyNumber } from './digits';
import { numberStyleOf, spellingOf } from './file-spelling';

/** Writes numbers and angles in the precision of one destination. */
export class NumberWriter {
  private readonly style: NumberStyle;
  private readonly tidy: (value: number) => string;
  /** A literal that stands alone must show that it is a float, though an engine's functions may not need that. */
  private readonly point: string;
  private readonly loneSuffix: string;

  constructor(
    analysis: Analysis | undefined,
    private readonly destination: Destination,
    standing: 'alone' | 'inVector' = 'alone',
  ) {
    const { language, format, needsSuffix } = destination;
    const spelling = analysis && language && spellingOf(analysis, language);
    // A literal of Rust that has no type yet takes it from a later use.
    const usual = language === 'rust' ? undefined : (spelling?.format ?? 'f64');
    const float = isFloat(format) ? format : usual;
    this.style = language ? numberStyleOf(language, spelling, float) : PLAIN_NUMBERS;
    this.point = this.style.point || (language && standing === 'alone' ? NUMBER_STYLES[language](float).point : '');
    this.loneSuffix = needsSuffix && isFloat(format) && standing === 'alone' ? `_${format}` : '';
    this.tidy = format === 'f64' ? tidyDouble : tidyNumber;
  }

  /** What a whole number's literal must end in once it has a fraction: the `f` of C#. */
  get suffix(): string {
    return this.style.suffix;
  }

  /** Where only a whole number will do, a fraction is written all the same, and `holds` says that it does not fit. */
  number(value: number): string {
    if (this.destination.isWholeOnly && this.holds(value)) return this.tidy(value);
    return penFor({ ...this.style, point: this.point }, this.tidy).number(value) + this.loneSuffix;
  }

  holds(value: number): boolean {
    return !this.destination.isWholeOnly || Number.isInteger(Number(this.tidy(value)));
  }

  /** An angle as a plain amount of a unit. Radians are a fraction of π where that is simple. */
  angle(radians: number, unit: AngleUnit): string {
    if (unit === 'degrees') return this.number(meantDegrees(radians));
    const text = penFor({ ...this.style, toRadians: undefined }, this.tidy).radians(radians);
    return /^-?\d/.test(text) && !text.includes(' ') ? this.number(radians) : text;
  }

  /** An angle whose digits are in one unit, converted to the other. Undefined where the code has no way to convert. */
  converted(radians: number, shownIn: AngleUnit): string | undefined {
    if (radians === 0) return this.number(0);
    if (shownIn === 'radians') return this.style.toDegrees?.(this.angle(radians, 'radians'));
    return this.style.toRadians?.(penFor(this.style, this.tidy).number(meantDegrees(radians)));
  }

  /** The clearest code for whole degrees where radians are wanted. */
  degreesAsRadians(degrees: number): string {
    return penFor(this.style, this.tidy).radians(toRadians(degrees));
  }
}

/** Radians that were written with five digits, such as 1.5708, are within this share of the angle that was meant. */
const WRITTEN_RADIANS_TOLERANCE = 1e-5;

export function meantDegrees(radians: number): number {
  const degrees = toDegrees(radians);
  const short = Number(degrees.toFixed(1));
  return Math.abs(short - degrees) <= Math.abs(degrees) * WRITTEN_RADIANS_TOLERANCE ? short : degrees;
}

/** The text as it must stand at the destination: in its brackets, or in parentheses where it is an operand. */
export function enclose(text: string, { isOperand, brackets }: Destination): string {
  if (brackets) return `${brackets[0]}${text}${brackets[1]}`;
  let outer = text;
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '');
  return isOperand && /^-| [*/] /.test(outer) ? `(${text})` : text;
}
