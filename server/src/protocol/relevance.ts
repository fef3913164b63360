import { ENGINE_SIGNS } from '../conventions/generated';

export const MAY_OPEN_MATH_COMMENT = /(?:\/\/|\/\*|#|--)\s?=(?![=>])/;

/**
 * What a source file must show before it is worth starting the server for: the start of a math comment, a usual
 * name of a vector type, or a sign of some engine. It errs towards yes; the server decides in earnest.
 */
export const MAY_NEED_SERVER = new RegExp(
  [
    MAY_OPEN_MATH_COMMENT.source,
    String.raw`\b(?:Vec(?:tor)?[234]\w?|Quat(?:ernion)?|Matrix4x4|vec[234]|float[234])\b`,
    ...ENGINE_SIGNS.map(({ source }) => source),
  ].join('|'),
);
