// Generated from server/src/engines by `npm run generate`, for the layers below it and for the client.

export const DECLARED_CONVENTIONS = {
  unity: {
    title: 'Unity',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1], metresPerUnit: 1 },
    eulerUnit: 'degrees',
  },
  unreal: {
    title: 'Unreal',
    frame: { right: [0, 1, 0], up: [0, 0, 1], forward: [1, 0, 0], metresPerUnit: 0.01 },
    clipDepth: 'zeroToOne',
    eulerOrder: 'ZYX',
    eulerUnit: 'degrees',
    hasRotators: true,
  },
  godot: {
    title: 'Godot 4',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 },
    isScreen2D: true,
  },
  glm: {
    title: 'GLM',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 },
    eulerOrder: 'ZYX',
    quaternionOrder: 'wxyz',
  },
  three: {
    title: 'three.js',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 },
    eulerOrder: 'XYZ',
  },
  bevy: {
    title: 'Bevy / glam',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 },
    clipDepth: 'zeroToOne',
  },
  directx: {
    title: 'DirectXMath',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1], metresPerUnit: 1 },
    clipDepth: 'zeroToOne',
  },
  numerics: {
    title: 'System.Numerics',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 },
    clipDepth: 'zeroToOne',
  },
  blender: {
    title: 'Blender',
    frame: { right: [1, 0, 0], up: [0, 0, 1], forward: [0, 1, 0], metresPerUnit: 1 },
    eulerOrder: 'ZYX',
    quaternionOrder: 'wxyz',
    camerasLookForward: false,
  },
  glsl: { title: 'GLSL', frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 } },
  hlsl: {
    title: 'HLSL',
    frame: { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1], metresPerUnit: 1 },
    clipDepth: 'zeroToOne',
  },
} as const;

export const ENGINE_SIGNS = [
  /\busing\s+(?:static\s+|\w+\s*=\s*)?(?:UnityEngine|UnityEditor|Unity\.(?:Mathematics|Entities|Burst))\b/,
  /\b(?:MonoBehaviour\b|UnityEngine\.|Mathf\.(?:Deg2Rad|Rad2Deg|Clamp01)|Vector[23]\.(?:up|zero|forward)\b)/,
  /\b(?:Mathf|Unity(?:Engine|Editor|\.\w+))\b/,
  /#\s*include\s*["<](?:CoreMinimal\.h|[\w/]+\.generated\.h|(?:GameFramework|Kismet)\/\w+\.h|Math\/UnrealMath\w*\.h)/,
  /\b(?:UCLASS\s*\(|UPROPERTY\s*\(|USTRUCT\s*\(|FMath::|FRotator\b|FVector\b|FQuat\b)/,
  /\bF(?:Vector|Rotator|Quat|Transform|Math)/,
  /#\s*include\s*[<"](?:[\w./]*\/)?glm\/|\busing\s+namespace\s+glm\b|\bimport\s+glm\s*;/,
  /\bglm\s*::/,
  /\bglm\b/,
  /\b(?:from|import|require\s*\()\s*['"](?:three|three\/(?:webgpu|src\/Three)(?:\.js)?|[^'"\n]{0,200}\/three(?:\.\w+)*\.js)['"]/,
  /\bTHREE\.[A-Z]/,
  /\bTHREE\b|["']three["'/]|\/three\.\w/,
  /\buse\s+(?:::)?(?:bevy|bevy_math|bevy_transform|glam)\b/,
  /\b(?:glam|bevy|bevy_math)::/,
  /\b(?:bevy|glam\b)/,
  /#\s*include\s*["<](?:DirectXMath|DirectXCollision|directxmath)\.h/,
  /\b(?:XMVECTOR|XMMATRIX|XMFLOAT[234]|XMFLOAT4X4)\b/,
  /\b(?:XM[A-Z_]\w|DirectX)/,
  /\busing\s+(?:static\s+|\w+\s*=\s*)?System\.Numerics\b/,
  /\bSystem\.Numerics\.(?:Vector[234]|Quaternion|Matrix4x4|Matrix3x2|Plane)\b/,
  /\b(?:from\s+(?:mathutils|bpy|bmesh)\b|import\s+(?:[\w.]+\s*,\s*)*(?:mathutils|bpy|bmesh)\b)/,
  /\b(?:mathutils|bpy)\b/,
];

export const ENGINE_SCENE_ENDINGS = ['unity', 'prefab', 'tscn', 'tres'];
