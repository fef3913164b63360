// Calls of every bound GLM function and operator, each both as C++ and as values of ours.
import { vocabularyFor } from '../../server/src/flow/languages/vocabulary';
import { callFunction } from '../../server/src/language/call';
import { Evaluation } from '../../server/src/language/evaluation';
import { visibleParameters } from '../../server/src/language/signature';
import { NOTHING } from '../../server/src/language/value';

export const ANSWERS_PATH = 'test/unit/engines/fixtures/glm-answers.txt';
export const MACRO_SETS = [[], ['GLM_FORCE_LEFT_HANDED', 'GLM_FORCE_DEPTH_ZERO_TO_ONE']];
const FOLLOWS_MACROS = /^(lookAt|quatLookAt|perspective|infinitePerspective|frustum|ortho|project|unProject)/;

const TRS = [0.72, 0.96, -1.6, 0, -0.4, 0.3, 0, 0, 1.44, 1.92, 1.8, 0, 4, -1, 7.5, 1];
const TURN = [0.36, 0.48, -0.8, 0, -0.8, 0.6, 0, 0, 0.48, 0.64, 0.6, 0, 0, 0, 0, 1];
const FLIP = [-0.36, -0.48, 0.8, 0, -0.8, 0.6, 0, 0, -0.48, -0.64, -0.6, 0, 1, 2, 3, 1];
const upperLeft = (entries) => entries.filter((_, at) => at % 4 < 3 && at < 12);

/** For each type, three rounds of arguments by position: well-behaved, not of unit length, and negative or at an edge. */
const POOLS = {
  float: [
    [0.35, 1.4, 0.6, 2.5, 0.2, 9],
    [1.2, 0.3, 0.25, 1.7, 0.5, 40],
    [-2.5, 2, 0.75, -0.5, 30, 3],
  ].map((round) => round.map((value) => [value])),
  int: [[[1]], [[0]], [[1]]],
  vec2: [
    [
      [0.6, 0.8],
      [-0.28, 0.96],
      [1, 0],
    ],
    [
      [3, -1],
      [0.5, 2],
      [4, 4.5],
    ],
    [
      [-0.8, 0.6],
      [0.6, 0.8],
      [0, -1],
    ],
  ],
  vec3: [
    [
      [0.48, 0.6, 0.64],
      [-0.36, 0.8, 0.48],
      [0, 1, 0],
      [0.8, 0, -0.6],
    ],
    [
      [3, 0.4, 9],
      [1.5, 2, 0.5],
      [0.3, 1, 0.7],
      [-2, 1, 5],
    ],
    [
      [-0.5, 2.5, -1.5],
      [0.5, -2.5, 1.5],
      [0, 0, 0],
      [1, 1, 1],
    ],
  ],
  vec4: [
    [
      [0.5, 0.1, 0.7, 0.5],
      [-0.1, 0.7, 0.5, 0.5],
    ],
    [[10, 20, 1280, 720]],
    [[1, -2, 3, 1]],
  ],
  ivec3: [
    [
      [7, 23, 4],
      [2, 5, 3],
    ],
    [
      [-7, 23, -4],
      [2, -5, 3],
    ],
    [
      [1, 0, -1],
      [1, 2, 3],
    ],
  ],
  quat: [
    [
      [0.8, 0.2, -0.4, 0.4],
      [0.5, 0.1, 0.7, 0.5],
    ],
    [
      [1, 0.3, -0.2, 0.5],
      [0.2, 0.5, 0.1, -0.3],
    ],
    [
      [-0.5, 0.7, 0.1, 0.5],
      [0.8, -0.4, 0.2, -0.4],
    ],
  ],
  mat3: [[upperLeft(TURN), upperLeft(FLIP)], [upperLeft(TRS), upperLeft(TURN)], [upperLeft(FLIP)]],
  mat4: [
    [TURN, FLIP],
    [TRS, TURN],
    [FLIP, [1.2, 0, 0, 0, 0, 1.9, 0, 0, 0, 0, -1.02, -1, 0, 0, -1.01, 0]],
  ],
  mat2x3: [[[1, 2, 3, 4, 5, 6]], [[0, -1, 2, 0.5, 3, 1]], [[2, 0, 0, 0, 2, 1]]],
};

/** The types to try for a parameter that takes several. */
const CHOICES = {
  'number or vector': ['float', 'vec3', 'ivec3'],
  value: ['float', 'vec3', 'mat3'],
  vector: ['vec3'],
  matrix: ['mat3', 'mat4', 'mat2x3'],
};

const CONSTRUCTIONS = [
  'vec4 vec3 float',
  'vec4 vec2 vec2',
  'vec4 float vec3',
  'vec3 vec4',
  'vec2 vec3',
  'vec3 float',
  'ivec3 vec3',
  'vec3 ivec3',
  'mat4 float',
  'mat4 mat3',
  'mat3 mat4',
  'mat3 vec3 vec3 vec3',
  'mat2 float float float float',
  'mat4x3 mat4',
  'mat4 quat',
  'mat3 quat',
  'quat vec3',
  'quat mat3',
  'quat mat4',
  'quat vec3 vec3',
  'quat float vec3',
  'dquat quat',
].map((each) => each.split(' '));

const OPERATIONS = [
  'vec3 + vec3',
  'vec3 - float',
  'float / vec3',
  'vec3 * vec3',
  'ivec3 / ivec3',
  'ivec3 % ivec3',
  'ivec3 & ivec3',
  'ivec3 * int',
  'vec3 == vec3',
  'mat3 * vec3',
  'vec3 * mat3',
  'mat4 * mat4',
  'mat3 + mat3',
  'mat3 * float',
  'mat3 + float',
  'mat3 / float',
  'mat3 / mat3',
  'vec3 / mat3',
  'mat3 / vec3',
  'mat2x3 * vec2',
  'vec3 * mat2x3',
  'quat * quat',
  'quat * vec3',
  'vec3 * quat',
  'quat * vec4',
  'vec4 * quat',
  'quat + quat',
  'quat * float',
  'quat != quat',
].map((each) => each.split(' '));

export function glmCalls(macros) {
  const vocabulary = vocabularyFor('glm', 'cpp', { imports: [], macros: new Set(macros) });
  const call = (callable, args) => callFunction(callable, args, new Evaluation(vocabulary.convention));
  const find = (name) => vocabulary.find(`glm.${name}`).value;

  function argument(type, round, position) {
    const pool = POOLS[type][round];
    const numbers = pool[position % pool.length];
    const format = type.startsWith('i') ? 'i32' : 'f32';
    const scalars = numbers.map((value) => ({ kind: 'number', value: Math.fround(value), format }));
    const literals = numbers.map((value) => (format === 'f32' ? `float(${value})` : value)).join(', ');
    if (type === 'float' || type === 'int') return { code: literals, value: scalars[0] };
    return { code: `glm::${type}(${literals})`, value: call(find(type), scalars).value };
  }

  /** A type that ends in `&` is written to. */
  const rounds = (label, types, spell, callableOf) =>
    [0, 1, 2].slice(0, types.length === 0 ? 1 : 3).map((round) => {
      const outputs = types.filter((type) => type.endsWith('&')).map((type) => type.slice(0, -1));
      const args = types.map((type, at) => {
        const earlier = types.slice(0, at);
        if (type.endsWith('&'))
          return { code: `out${earlier.filter((each) => each.endsWith('&')).length}`, value: NOTHING };
        return argument(type, round, earlier.filter((each) => each === type).length);
      });
      const values = args.map(({ value }) => value);
      return {
        key: `${macros.length > 0 ? 'forced ' : ''}${label}(${types.join(', ')}) ${round}`,
        code: spell(args.map(({ code }) => code)),
        outputs: outputs.map((type) => (type === 'float' ? type : `glm::${type}`)),
        run: () => call(callableOf(values), values),
      };
    });
  const named = (name, types) =>
    rounds(
      name,
      types,
      (codes) => `glm::${name}(${codes.join(', ')})`,
      () => find(name),
    );

  const constants = [
    'pi',
    'two_pi',
    'half_pi',
    'quarter_pi',
    'three_over_two_pi',
    'one_over_pi',
    'one_over_two_pi',
    'two_over_pi',
    'four_over_pi',
    'root_pi',
    'root_two',
    'root_three',
    'root_five',
    'one_over_root_two',
    'ln_two',
    'ln_ten',
    'e',
    'third',
    'two_thirds',
    'golden_ratio',
    'epsilon',
  ];
  const functions = vocabulary
    .namesUnder('glm')
    .filter((name) => !vocabulary.findType(`glm.${name}`) && (macros.length === 0 || FOLLOWS_MACROS.test(name)))
    .flatMap((name) => signaturesOf(find(name)).flatMap((types) => named(name, types)));
  if (macros.length > 0) return functions.filter(({ key }) => !/[OH]_[NZ]O/.test(key));
  return [
    ...functions,
    ...constants.flatMap((name) => named(`${name}<float>`, [])),
    ...CONSTRUCTIONS.flatMap(([name, ...types]) => named(name, types)),
    ...OPERATIONS.flatMap(([left, symbol, right]) =>
      rounds(
        symbol,
        [left, right],
        ([a, b]) => `${a} ${symbol} ${b}`,
        (values) => operatorOf(symbol, values),
      ),
    ),
  ];
}

function operatorOf(symbol, values) {
  return { name: symbol, overloads: values.flatMap(({ type }) => type?.operator(symbol)?.overloads ?? []) };
}

function signaturesOf(callable) {
  const lists = callable.overloads.flatMap((overload) => {
    const parameters = visibleParameters(overload);
    return [0, 1, 2].map((choice) =>
      parameters.map(({ label, access }) => {
        const type = CHOICES[label]?.[choice % CHOICES[label].length] ?? label;
        return access === 'out' ? `${type}&` : type;
      }),
    );
  });
  const known = lists.filter((types) => types.every((type) => Object.hasOwn(POOLS, type.replace('&', ''))));
  return [...new Map(known.map((types) => [types.join(), types])).values()];
}
