export const MAY_OPEN_MATH_COMMENT = /(?:\/\/|\/\*|#|--)\s?=(?![=>])/;

/**
 * What a source file must show before it is worth starting the server for: the start of a math comment, or a word of
 * some engine. It errs towards yes; the server decides in earnest.
 */
export const MAY_NEED_SERVER = new RegExp(
  [
    MAY_OPEN_MATH_COMMENT.source,
    String.raw`\b(?:Vec(?:tor)?[234]\w?|Quat(?:ernion)?|Matrix4x4|Mathf|MonoBehaviour|Unity(?:Engine|Editor)|Unity\.\w+|System\.Numerics)\b`,
    String.raw`\b(?:F(?:Vector|Rotator|Quat|Transform|Math)\w*|CoreMinimal|UCLASS|XM[A-Z_]\w+|DirectX\w*)\b`,
    String.raw`\b(?:vec[234]|float[234]|glm|THREE|bevy\w*|glam|mathutils|bpy)\b|["']three["'/]`,
  ].join('|'),
);
