// What a variable's name suggests. A guess may shape a picture or a hover, which then says so; it proves nothing.

/** Words that say only that something is a matrix, or whose it is: `m_viewMatrix`, `g_View`, `uProj`. */
const FILLER = /^(?:[mgsuk]|mx|mtx|mat|matrix|transform|this|self|the|ubo|cb|uniforms?|\d+x?\d*|x)$/;
const VIEW = /^(?:v|view|viewing|world (?:to|2) (?:view|camera|cam|eye|light)|(?:view|camera|eye) from world)$/;
const VIEW_WORD = /^(?:v|view|viewing|world|to|from|camera|cam)$/;
const PROJECTION_WORD = /^(?:p|proj|projection|persp|perspective|ortho|orthographic|lens|camera|cam)$/;
/** May follow "camera" in the name of its pose. The `d` is that of `Camera3D`. */
const POSE_WORD = /^(?:pose|node|d|xform|rot|rotation|orientation|quat|quaternion)$/;
/** Beside "view", these make it another matrix. */
const OTHER_MATRIX_WORD =
  /^(?:inv|inverse|inverted|transposed?|model|object|local|proj|projection|port|normal|rot\w*)$/;

/** In lower case: `m_lightViewWS` has m, light, view and ws. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

/** The words of a variable or of its last member. An expression has none. */
export function ownWordsOf(name: string): string[] {
  const last = /^(?:[\p{L}\d_$]+(?:\[\w*\])?(?:\.|->|::))*([\p{L}\d_$]+)(?:\[\w*\])?$/u.exec(name)?.[1];
  return last === undefined ? [] : wordsOf(last);
}

function tellingWordsOf(name: string): string[] {
  return ownWordsOf(name).filter((word) => !FILLER.test(word));
}

/** `view`, `lightViewMatrix`, `cam.worldToCameraMatrix`; not `invView`, `modelView` or `viewToWorld`. */
export function isViewName(name: string): boolean {
  const words = tellingWordsOf(name);
  if (VIEW.test(words.join(' '))) return true;
  const isOther = (word: string) => OTHER_MATRIX_WORD.test(word) || /^(?:to|from|world)$/.test(word);
  return words.at(-1) === 'view' && !words.some(isOther);
}

export function isProjectionName(name: string): boolean {
  return /^proj(?:ection)?$/.test(tellingWordsOf(name).at(-1) ?? '');
}

/** `viewProj`, `vp`, `lightSpaceMatrix`, `clip_from_world`; not `mvp` or `worldViewProj`. */
export function isViewProjectionName(name: string): boolean {
  const words = tellingWordsOf(name).join(' ');
  if (/^(?:world to clip|clip from world|light space)$/.test(words)) return true;
  const hasBoth = /(?:^| )(?:vp|pv|view ?proj(?:ection)?|proj(?:ection)? ?view)$/.test(words);
  return hasBoth && !/\b(?:inv\w*|model|world|object|local)\b/.test(words);
}

/** `camera`, `mainCam.transform`, `camera_rotation`; not `cameraTarget` or `worldToCamera`. */
export function isCameraName(name: string): boolean {
  const object = name.replace(/(?:\.(?:main|(?:global_)?(?:transform|rotation)|quaternion))+$/, '');
  const words = tellingWordsOf(object).filter((word) => !POSE_WORD.test(word));
  return /^(?:camera|cam)$/.test(words.at(-1) ?? '') && !words.some((word) => /^(?:to|from|inv\w*)$/.test(word));
}

/** Whose view or projection it is: `light` for both `lightView` and `lightProj`, and empty for `view` and `m_proj`. */
export function ownerInName(name: string): string {
  const isOwn = (word: string) => ![FILLER, VIEW_WORD, PROJECTION_WORD].some((pattern) => pattern.test(word));
  const numbers = name.match(/(?<!mat|x)\d+(?!x)/gi) ?? [];
  return ownWordsOf(name).length === 0 ? '' : [...wordsOf(name).filter(isOwn), ...numbers].join(' ');
}
