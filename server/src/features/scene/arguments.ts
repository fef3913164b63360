import type { PlotData, PlotDataOf } from '../../language/plot-data';
import type { Value, ValueOf } from '../../language/value';
import { LIBRARY_FUNCTIONS } from '../../library';
import type { Exhibit } from './exhibit';

/** The name of the library's function that made the value, if one did. */
export function makerOf({ trace }: Exhibit): string | undefined {
  const callable = trace?.call?.callable;
  return callable && LIBRARY_FUNCTIONS.get(callable.name) === callable ? callable.name : undefined;
}

/** What was given for a parameter of the call that made the value. */
export function operandFor(exhibit: Exhibit, parameter: number): Exhibit | undefined {
  const position = exhibit.trace?.call?.positionOf(parameter) ?? -1;
  return position < 0 ? undefined : exhibit.operands.at(position);
}

export function argumentFor<Kind extends Value['kind']>(
  { trace }: Exhibit,
  parameter: number,
  kind: Kind,
): ValueOf<Kind> | undefined {
  const isOfKind = (value: Value | undefined): value is ValueOf<Kind> => value?.kind === kind;
  const value = trace?.call?.argumentFor(parameter);
  return isOfKind(value) ? value : undefined;
}

/** NaN where it is no number. */
export function numberFor(exhibit: Exhibit, parameter: number): number {
  return argumentFor(exhibit, parameter, 'number')?.value ?? NaN;
}

export function subjectOf<Kind extends PlotData['kind']>(
  value: Value | undefined,
  kind: Kind,
): PlotDataOf<Kind> | undefined {
  const isOfKind = (subject: PlotData | undefined): subject is PlotDataOf<Kind> => subject?.kind === kind;
  const subject = value?.kind === 'record' ? value.subject : undefined;
  return isOfKind(subject) ? subject : undefined;
}
