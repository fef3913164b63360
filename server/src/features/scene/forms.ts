import type { Form } from '../../protocol/scene';
import { formsOf } from '../convert/forms';
import { codeWriter, expressionWriter, writerFor } from '../convert/writers';
import { linkCode } from '../destination';
import type { Exhibit } from './exhibit';

/** A rotation or a transform in every form at once, as its file's engine writes it and as the file names things. */
export function formsToCopy({ value, written, convention, workshop }: Exhibit): Form[] {
  if (!['quat', 'euler', 'matrix', 'transform'].includes(value.kind)) return [];
  const [analysis, offset] = [workshop.source?.analysis, written?.span.start];
  const vocabulary = offset === undefined ? undefined : analysis?.vocabularyAt(offset);
  const writer = vocabulary ? (codeWriter(vocabulary) ?? expressionWriter(convention)) : writerFor(convention.engine);
  const isOwnCode = analysis && offset !== undefined && writer.frame === analysis.engine.id;
  return formsOf({ value }, writer).map(({ title, text, remark, caution }) => ({
    label: title,
    text: isOwnCode ? linkCode(analysis, text, offset).text : text,
    remark: [remark, caution].filter(Boolean).join('. '),
  }));
}
