import type { SceneFileParams, SceneFileResult } from '../../protocol/convert';
import { readSceneFile } from '../../source/data-files';
import { escapeMarkdown } from '../hover/markdown';
import { describeInFull } from '../hover/value';
import { describeAxes } from '../reading/convention';
import { itemOfValue } from '../scene/item';
import { conventionOf } from './frames';

/** The hover and the picture for a position in a scene file. Undefined away from its transforms. */
export function describeSceneFile({ uri, excerpt, offset, digits }: SceneFileParams): SceneFileResult | undefined {
  const found = readSceneFile(uri, excerpt.text, offset - excerpt.start);
  if (!found) return undefined;
  const { span, value, whole, name, frame, notes } = found;
  const convention = conventionOf(frame);
  const footer =
    value.kind === 'number'
      ? convention.title
      : `${convention.title} · ${describeAxes(convention)} · relative to its parent`;
  const blocks = [...notes.map(escapeMarkdown), ...describeInFull(value, convention, digits), escapeMarkdown(footer)];
  return {
    start: span.start + excerpt.start,
    end: span.end + excerpt.start,
    markdown: blocks.join('\n\n'),
    item: itemOfValue(whole, { id: 'scene-file', name, convention, digits, basis: 'exact' }),
  };
}
