import { valueOf } from '../../language/data-types';
import type { PlotData } from '../../language/plot-data';
import { numberValue, recordValue, vectorValue, type RecordValue, type Value } from '../../language/value';
import type { Vector } from '../../math/vector';
import type { Numeric } from '../componentwise';

export const record = valueOf('record');

/** One component is a number. */
export function numericOf(components: Vector): Numeric {
  return components.length === 1 ? numberValue(components[0]) : vectorValue(components);
}

/** A record with what the panel draws for it. */
export function recordAbout(
  subject: PlotData,
  fields: Record<string, Value>,
  summary?: RecordValue['summary'],
): RecordValue {
  return { ...recordValue(fields, summary), subject };
}
