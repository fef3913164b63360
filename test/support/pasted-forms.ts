// One rotation, and its other forms by SciPy: Unity's Euler(15, 40, -25), and Unreal's rotator of the same numbers.
export const [X, Y, Z, W] = [0.0463537, 0.3576035, -0.2452311, 0.8999071];
export const TURN = { quat: [X, Y, Z, W] };
export const ROTATOR = { quat: [0.245231086, -0.046353699, 0.357603522, 0.89990709] };
export const ROWS = [
  [0.6239629, 0.4745229, 0.6208852, 15],
  [-0.4082179, 0.8754261, -0.258819, 2],
  [-0.6663546, -0.09196295, 0.7399421, -3],
  [0, 0, 0, 1],
];
export const COLUMNS = ROWS.map((_, column) => ROWS.map((row) => row[column]));
export const upper = (lists) => lists.slice(0, 3).map((list) => list.slice(0, 3));
export const V = [15.5, 40, -25];
const each = (lists, write, between) => lists.map(write).join(between);
const named = (keys, numbers, sign, between) => keys.map((key, at) => key + sign + numbers[at]).join(between);
const entries = (prefix, first, lists, sign, between) =>
  lists.map((list, row) =>
    list.map((x, column) => `${prefix}${row + first}${column + first}${sign}${x}`).join(between),
  );

/** Text, its value, and the frame that it implies. */
export const FORMS = [
  [`m_LocalRotation: {x: ${X}, y: ${Y}, z: ${Z}, w: ${W}}`, TURN, 'unity'],
  ['m_LocalEulerAnglesHint: {x: 15, y: 40, z: -25}', TURN, 'unity'],
  [
    `m_LocalRotation: {x: ${X}, y: ${Y}, z: ${Z}, w: ${W}}\n  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}`,
    TURN,
    'unity',
  ],
  [
    `--- !u!4 &1234\nTransform:\n  m_ObjectHideFlags: 0\n  m_GameObject: {fileID: 77}\n  m_LocalRotation: {x: ${X}, y: ${Y}, z: ${Z}, w: ${W}}\n  m_LocalPosition: {x: 15, y: 2, z: -3}\n  m_LocalScale: {x: 1, y: 1, z: 1}\n  m_Children: []\n  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}`,
    ROWS,
    'unity',
  ],
  [
    each(
      Object.entries({ w: W, x: X, y: Y, z: Z }),
      ([key, value]) =>
        `    - target: {fileID: 4216, guid: 12ab34,\n        type: 3}\n      propertyPath: m_LocalRotation.${key}\n      value: ${value}\n      objectReference: {fileID: 0}`,
      '\n',
    ),
    TURN,
    'unity',
  ],
  [entries('e', 0, ROWS, ': ', '\n').join('\n'), ROWS, 'unity'],
  ['Vector3(15.5,40,-25)', V],
  [`Quaternion(${X},${Y},${Z},${W})`, TURN],
  [
    `UnityEditor.TransformWorldPlacementJSON:{"position":{"x":15.0,"y":2.0,"z":-3.0},"rotation":{"x":${X},"y":${Y},"z":${Z},"w":${W}},"scale":{"x":1.0,"y":1.0,"z":1.0}}`,
    ROWS,
    'unity',
  ],
  ['(15.50, 40.00, -25.00)', V],
  ['(15,50, 40,00, -25,00)', V],
  [each(ROWS, (row) => row.join('\t'), '\n'), ROWS, 'unity'],
  ['float3(15.5f, 40f, -25f)', V, 'unity'],
  [`quaternion(${X}f, ${Y}f, ${Z}f, ${W}f)`, TURN, 'unity'],
  [`float3x3(${each(upper(ROWS), (row) => `${row.join('f, ')}f`, ',  ')})`, upper(ROWS), 'unity'],
  [`transform = Transform3D(${upper(ROWS).flat().join(', ')}, 15, 2, -3)`, ROWS, 'godot'],
  [
    'Transform2D(0, 1, -1, 0, 5, 6)',
    [
      [0, -1, 5],
      [1, 0, 6],
      [0, 0, 1],
    ],
    'godot',
  ],
  [`[${each(COLUMNS, (column, at) => `${'XYZO'[at]}: (${column.slice(0, 3).join(', ')})`, ', ')}]`, ROWS, 'godot'],
  [`[${each(upper(COLUMNS), (column, at) => `${'XYZ'[at]}: (${column.join(', ')})`, ', ')}]`, upper(ROWS), 'godot'],
  [`${upper(ROWS).flat().join(', ')} - 15, 2, -3`, ROWS, 'godot'],
  [`"rotation": [\n  ${TURN.quat.join(',\n  ')}\n]`, TURN, 'gltf'],
  [`"matrix": [${COLUMNS.flat().join(',\n')}]`, ROWS, 'gltf'],
  [`{"mesh": 3, "name": "Cube.001", "rotation": [${TURN.quat}], "translation": [15, 2, -3]}`, ROWS, 'gltf'],
  ['(X=15.500000,Y=40.000000,Z=-25.000000)', V, 'unreal'],
  ['(X=15,5,Y=40,0,Z=-25,0)', V, 'unreal'],
  ['(Pitch=15,Yaw=40,Roll=-25)', ROTATOR, 'unreal'],
  [
    `(Rotation=(X=${X},Y=${Y},Z=${Z},W=${W}),Translation=(X=15.0,Y=2.0,Z=-3.0),Scale3D=(X=1.0,Y=1.0,Z=1.0))`,
    ROWS,
    'unreal',
  ],
  ['(Yaw=16384)', { quat: [0, 0, Math.SQRT1_2, Math.SQRT1_2] }, 'unreal'],
  ['(Pitch=32768)', { quat: [0, 1, 0, 0] }, 'unreal'],
  ['X=15.500 Y=40.000 Z=-25.000', V, 'unreal'],
  ['X=15,500 Y=40,000 Z=-25,000', V, 'unreal'],
  ['P=15.000000 Y=40.000000 R=-25.000000', ROTATOR, 'unreal'],
  [`X=${X} Y=${Y} Z=${Z} W=${W}`, TURN, 'unreal'],
  [
    '1.000000,2.000000,3.000000|0.000000,90.000000,0.000000|2.000000,1.000000,1.000000',
    [
      [0, -1, 0, 1],
      [2, 0, 0, 2],
      [0, 0, 1, 3],
      [0, 0, 0, 1],
    ],
    'unreal',
  ],
  [each(COLUMNS, (row) => `[${row.join(' ')}]`, ' '), ROWS, 'unreal'],
  [`quat(${W}, {${X}, ${Y}, ${Z}})`, TURN, 'glm'],
  [`mat4x4(${each(COLUMNS, (column) => `(${column.join(', ')})`, ', ')})`, ROWS, 'glm'],
  ['vec3(15.500000, 40.000000, -25.000000)', V, 'glm'],
  [`$3 = {x = ${X}, y = ${Y}, z = ${Z}, w = ${W}}`, TURN],
  [`{{{x = ${X}, y = ${Y}, z = ${Z}, w = ${W}}, data = {data = {${TURN.quat.join(', ')}}}}}`, TURN],
  ['{{x = 15.5, r = 15.5, s = 15.5}, {y = 40, g = 40, t = 40}, {z = -25, b = -25, p = -25}}', V, 'glm'],
  [
    `{value = {${each(COLUMNS, (column) => `{${each(['xrs', 'ygt', 'zbp', 'waq'], (keys, at) => `{${named([...keys], Array(3).fill(column[at]), ' = ', ', ')}}`, ', ')}}`, ', ')}}}`,
    ROWS,
    'glm',
  ],
  [`{value = {${each(upper(COLUMNS), (column) => `{${column.join(', ')}}`, ', ')}}}`, upper(ROWS), 'glm'],
  [
    '{1, 2, 0 <repeats 14 times>}',
    [
      [1, 0, 0, 0],
      [2, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  ],
  ['(Vec3) $0 = (x = 15.5, y = 40, z = -25)', V],
  ['(float[3]) a = ([0] = 15.5, [1] = 40, [2] = -25)', V],
  [
    '(glm::vec<3, float, glm::packed_highp>) $0 = {\n   = (x = 15.5, r = 15.5, s = 15.5)\n   = (y = 40, g = 40, t = 40)\n   = (z = -25, b = -25, p = -25)\n}',
    V,
    'glm',
  ],
  [
    '(glm::vec3) $0 = {\n   = {\n     = (x = 15.5, y = 40, z = -25)\n     = (r = 15.5, g = 40, b = -25)\n     = (s = 15.5, t = 40, p = -25)\n  }\n}',
    V,
    'glm',
  ],
  [`(Quat) $1 = {\n  w = ${W}\n  x = ${X}\n  y = ${Y}\n  z = ${Z}\n}`, TURN],
  ['[1 2 3 4]', [1, 2, 3, 4]],
  [`${W} + ${X}i + ${Y}j + ${Z}k`, TURN, 'glm'],
  [`${W} + ${X}i + ${Y}j - ${-Z}k`, TURN, 'glm'],
  ['15.5, 40, -25, L^2=2465.25', V],
  ['<15.5, 40, -25>', V, 'numerics'],
  ['<15,5. 40. -25>', V, 'numerics'],
  ['<15,5. 40>', [15.5, 40], 'numerics'],
  [`{X:${X} Y:${Y} Z:${Z} W:${W}}`, TURN, 'numerics'],
  [`{X:${X} Y:${Y} Z:${Z} W:${W}}`.replaceAll('.', ','), TURN, 'numerics'],
  [`{ {${entries('M', 1, COLUMNS, ':', ' ').join('} {')}} }`, ROWS, 'numerics'],
  ['Vector3 { x: 15.5, y: 40, z: -25 }', V, 'three'],
  [`Quaternion {\n  isQuaternion: true,\n  _x: ${X},\n  _y: ${Y},\n  _z: ${Z},\n  _w: ${W}\n}`, TURN, 'three'],
  ["Euler { isEuler: true, _x: 0.2617994, _y: 0.6981317, _z: -0.4363323, _order: 'YXZ' }", TURN, 'three'],
  ['[0.2617994, 0.6981317, -0.4363323, "YXZ"]', TURN, 'three'],
  [`Matrix4 {\n  elements: [\n    ${COLUMNS.flat().join(', ')}\n  ]\n}`, ROWS, 'three'],
  [`{"elements":[${upper(COLUMNS).flat()}]}`, upper(ROWS), 'three'],
  [`Quat(${TURN.quat.join(', ')})`, TURN, 'bevy'],
  ['Dir3(Vec3(15.5, 40.0, -25.0))', V, 'bevy'],
  [`Mat4 { ${each(COLUMNS, (column, at) => `${'xyzw'[at]}_axis: Vec4(${column.join(', ')})`, ', ')} }`, ROWS, 'bevy'],
  [
    `Transform { translation: Vec3(15.0, 2.0, -3.0), rotation: Quat(${TURN.quat.join(', ')}), scale: Vec3(1.0, 1.0, 1.0) }`,
    ROWS,
    'bevy',
  ],
  ['Vec3(\n    15.5,\n    40.0,\n    -25.0,\n)', V, 'bevy'],
  ['<Vector (15.5000, 40.0000, -25.0000)>', V, 'blender'],
  ['Vector((15.5, 40.0, -25.0))', V, 'blender'],
  [`<Quaternion (w=${W}, x=${X}, y=${Y}, z=${Z})>`, TURN, 'blender'],
  [`Quaternion((${W}, ${X}, ${Y}, ${Z}))`, TURN, 'blender'],
  ["<Euler (x=0.2618, y=0.6981, z=-0.4363), order='ZXY'>", TURN, 'blender'],
  ["Euler((0.2617994, 0.6981317, -0.4363323), 'ZXY')", TURN, 'blender'],
  [`<Matrix 4x4 ${each(ROWS, (row) => `( ${row.join(',  ')})`, '\n            ')}>`, ROWS, 'blender'],
  [`Matrix((${each(upper(ROWS), (row) => `(${row.join(', ')})`, ',\n        ')}))`, upper(ROWS), 'blender'],
  ['[ 15.5  40.  -25. ]', V],
  ['[ 1.55e+01  4.00e+01 -2.50e+01]', V],
  ['array([ 15.5,  40. , -25. ], dtype=float32)', V],
  ['(np.float64(15.5), np.float64(40.0), np.float64(-25.0))', V],
  [`[${each(upper(ROWS), (row) => `[ ${row.join('  ')}]`, '\n ')}]`, upper(ROWS)],
  [`array([${each(upper(ROWS), (row) => `[${row.join(', ')}]`, ',\n       ')}])`, upper(ROWS)],
  [`x: ${X}\ny: ${Y}\nz: ${Z}\nw: ${W}`, TURN],
  [`position:\n  x: 15\n  y: 2\n  z: -3\norientation:\n  x: ${X}\n  y: ${Y}\n  z: ${Z}\n  w: ${W}`, ROWS],
  [`geometry_msgs.msg.Quaternion(x=${X}, y=${Y}, z=${Z}, w=${W})`, TURN, 'ros'],
  [`- Rotation: in Quaternion [${TURN.quat.join(', ')}]`, TURN, 'ros'],
  ['in RPY (radian) [0.4363323, -0.2617994, 0.6981317]', ROTATOR, 'ros'],
  ['in RPY (degree) [25, -15, 40]', ROTATOR, 'ros'],
  ['in RPY (radian) [0.4363323, -0.2617994, 0.6981317]\n  in RPY (degree) [25, -15, 40]', ROTATOR, 'ros'],
  [`static_transform_publisher --x 15 --y 2 --z -3 --qx ${X} --qy ${Y} --qz ${Z} --qw ${W} --frame-id a`, ROWS, 'ros'],
  ['"translation": [15.5, 40, -25]', V, 'gltf'],
  ['Player.Position (15.5, 40, -25)', V],
  ['Frame 42 15.5, 40, -25', V],
  [
    `At time 1622031731.625\n- Translation: [15, 2, -3]\n- Rotation: in Quaternion [${TURN.quat.join(', ')}]\n            in RPY (radian) [0.1, 0.2, 0.3]\n            in RPY (degree) [1, 2, 3]`,
    ROWS,
    'ros',
  ],
  [
    'ros2 run tf2_ros static_transform_publisher 1 2 3 1.5707963 0 0 world camera',
    [
      [0, -1, 0, 1],
      [1, 0, 0, 2],
      [0, 0, 1, 3],
      [0, 0, 0, 1],
    ],
    'ros',
  ],
];

export const PREFIXES = [
  '',
  '[12:34:56.789] [INFO] player 2 at ',
  '[2024.03.01-10.15.30:123][ 42]Warning: ',
  '12-25 03:57:58.123  1234  5678 I Game    : ',
  'Assets/Player.cs(12,5): frame 120, t=1.25: ',
  '\u001b[32m[INFO] [1622031731.625364060] [node_1]: ',
];
