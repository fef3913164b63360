import type { Analysis } from '../../analysis/analysis';
import { CONVENTIONS } from '../../conventions/engines';
import { FRAMES } from '../../conventions/frames';
import type { Trace } from '../../language/trace';
import type { Cursor } from '../../protocol/convert';
import type { Destination, Gaps } from '../destination';
import type { TextReading } from './read-text';
import { expressionWriter, writerAt, writerFor, type Writer } from './writers';

/** A value to convert, with the place that the result goes to. */
export interface Subject extends TextReading {
  readonly analysis?: Analysis;
  readonly destination: Destination;
  /** How values are written there. Undefined in plain text, where any notation will do. */
  readonly writer?: Writer;
  /** The expression that it is the value of. */
  readonly trace?: Trace;
  /** The aspect ratio that the call around it is given. */
  readonly aspect?: number;
  /** The number under the cursor, where that is only a part of the value. */
  readonly number?: Subject;
  /** The user has asked for its field of view on this screen. */
  readonly typedAspect?: string;
}

/** Where a command was given. */
export interface CommandSite {
  /** Undefined for a document that we do not read. */
  readonly analysis?: Analysis;
  readonly cursor: Cursor;
  readonly gaps: Gaps;
}

const NO_ENGINE = 'No engine is known for this code, so this may not compile.';

export function subjectOf(reading: TextReading, destination: Destination, analysis?: Analysis): Subject {
  const writer = analysis && writerAt(analysis, destination);
  const isForeignCode = analysis !== undefined && !writer && reading.value.kind !== 'number';
  const hazard = destination.hazard ?? (isForeignCode ? NO_ENGINE : undefined);
  return { ...reading, span: destination.span, analysis, writer, destination: { ...destination, hazard } };
}

/** The notation for a subject's own numbers: that of its place, unless they are in other axes. */
export function writerOf({ writer, frame }: Subject): Writer {
  if (writer && (!frame || FRAMES[frame] === FRAMES[writer.frame])) return writer;
  return frame ? writerFor(frame) : expressionWriter(CONVENTIONS.generic);
}
