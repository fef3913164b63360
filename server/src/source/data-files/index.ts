import type { FrameId } from '../../conventions/frames';
import { ENGINES } from '../../engines';
import type { SceneFormat, SceneValue } from '../../engines/toolkit/scene-files';
import { readPasted } from '../pasted';
import { GLTF_FILES } from './gltf';

const FORMATS: readonly { readonly id: FrameId; readonly sceneFiles?: SceneFormat }[] = [
  ...ENGINES,
  { id: 'gltf', sceneFiles: GLTF_FILES },
];

/** The value at an offset of any piece of a scene file. The piece may start and end anywhere. */
export function readSceneFile(
  uri: string,
  text: string,
  offset: number,
): (SceneValue & { frame: FrameId }) | undefined {
  const ending = /\.(\w+)$/.exec(uri.replace(/[?#].*/, ''))?.[1].toLowerCase() ?? '';
  const format = FORMATS.find(({ sceneFiles }) => sceneFiles?.endings.includes(ending));
  const found = format?.sceneFiles?.read(text, offset, (printed) => {
    const readings = printed === undefined ? [] : readPasted(printed, { frame: format.id });
    return readings.length === 1 ? readings[0].value : undefined;
  });
  return format && found && { ...found, frame: format.id };
}
