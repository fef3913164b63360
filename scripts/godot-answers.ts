// Calls every bound name of Godot in the real engine, and records the answers for test/unit/engines/godot.test.ts.
// Needs `godot`, or its path in GODOT. Run: npx tsx scripts/godot-answers.ts
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vocabularyFor } from '../server/src/flow/languages/vocabulary';
import { visibleParameters } from '../server/src/language/signature';

const ANSWERS_PATH = 'test/unit/engines/fixtures/godot-answers.txt';

const TURN = 'Quaternion(0.5, 0.1, 0.7, 0.5)';
const SLIGHT = 'Quaternion(0, 0.002, 0, 0.999998)';

/** By type: three ordinary values, and then the edges. */
const VALUES = {
  float: ['0.3', '1.7', '-2.5', '0.0', '1.0', '-1.0'],
  int: ['1', '7', '-3', '0', '2', '4'],
  bool: ['true', 'false'],
  String: ['"#ff8040"', '"0f08"'],
  Vector2: ['(0.6, 0.8)', '(-3, 2.5)', '(1, 7)', '(0, 0)', '(0, -1)', '(-0.6, -0.8)'],
  Vector3: ['(0.48, 0.6, 0.64)', '(-3, 2.5, 1)', '(1, 7, -2)', '(0, 0, 0)', '(0, 1, 0)', '(0.004, 0.999992, 0)'],
  Vector4: ['(0.5, 0.1, 0.7, 0.5)', '(-3, 2.5, 1, 2)', '(1, 7, -2, 4)', '(0, 0, 0, 0)'],
  Vector2i: ['(3, 4)', '(-7, 2)', '(1, 9)', '(0, 0)'],
  Vector3i: ['(3, 4, 5)', '(-7, 2, 1)', '(1, 9, -4)', '(0, 0, 0)'],
  Vector4i: ['(3, 4, 5, 6)', '(-7, 2, 1, 3)', '(1, 9, -4, 2)', '(0, 0, 0, 0)'],
  Color: ['(0.2, 0.4, 0.6, 0.5)', '(1, 0.5, 0, 1)', '(0.9, 0.1, 0.3, 0.8)', '(0, 0, 0, 0)', '(2, -1, 0.5, 1)'],
  Quaternion: [TURN, '(0, 0.6, 0, -0.8)', '(0.36, 0.48, 0, 0.8)', '(0, 0, 0, 1)', SLIGHT, '(0, 0, 0, 0)'],
  Basis: [
    `(${TURN})`,
    '(Vector3(2, 0, 0), Vector3(0, 0, 3), Vector3(0, -4, 0))',
    '(Vector3.UP, 0.5)',
    '()',
    `(${SLIGHT})`,
    '(Vector3.LEFT, Vector3.UP, Vector3.BACK)',
  ],
  Transform2D: [
    '(0.5, Vector2(1, 2))',
    '(-2.0, Vector2(2, 3), 0.2, Vector2(-4, 1))',
    '(1.0, Vector2.ONE)',
    '()',
    '(Vector2.LEFT, Vector2.DOWN, Vector2.ONE)',
  ],
  Transform3D: [
    `(Basis(${TURN}), Vector3(1, 2, 3))`,
    '(Basis.from_scale(Vector3(2, 3, 4)), Vector3.ONE)',
    '(Basis(Vector3.UP, 0.5), Vector3.LEFT)',
    '()',
  ],
  Projection: ['Projection.create_perspective(70, 2, 0.25, 80)', 'Projection.create_orthogonal(-2, 3, -1, 4, 1, 9)'],
  Rect2: ['(0, 0, 4, 2)', '(-1, 1, 2.5, 7)', '(3, -2, 1, 1)', '(0, 0, 0, 0)', '(4, 0, 1, 2)'],
  Rect2i: ['(0, 0, 4, 2)', '(-1, 1, 3, 7)', '(3, -2, 1, 1)', '(0, 0, 0, 0)', '(4, 0, 1, 2)'],
  AABB: [
    '(Vector3.ZERO, Vector3(4, 2, 3))',
    '(Vector3(-1, 1, 0), Vector3(2, 7, 1))',
    '(Vector3(3, -2, 5), Vector3.ONE)',
    '()',
    '(Vector3(4, 0, 0), Vector3.ONE)',
  ],
  Plane: ['(0.48, 0.6, 0.64, 2)', '(0, 1, 0, -1)', '(0.6, 0, -0.8, 0.5)', '(0, 2, 0, 3)'],
};
const SYNONYMS = { double: 'float', number: 'float', int64: 'int' };
const OPERATORS = ['+', '-', '*', '/', '%', '==', '<', '<=', '>', '>='];

/** Each call is made with these places in the lists of values: two ordinary rounds, equal arguments, and the edges. */
const ROUNDS = [
  (at) => at % 3,
  (at) => (at + 1) % 3,
  () => 0,
  (at) => (at ? 0 : 3),
  (at) => (at ? 3 : 1),
  (at) => 4 + at,
];

/** What the rounds do not reach: mixed types, names, hits and half turns. */
const OTHER_EXPRESSIONS = `lerp(12.0, 0, 0.25); lerp(12, 0.0, 0.25); lerp(12, 0, 0.25); lerpf(12.0, 0, 0.25)
  lerp(Vector2i(0, 0), Vector2i(6, 2), 0.5); lerp(Vector2(0, 0), Vector2i(6, 2), 0.5); step_decimals(0.025); step_decimals(3.0004)
  Color("red"); Color("Dark sea-green", 0.5); Color("web_gray"); Projection.create_frustum(-2, 2, -1, 3, 0.5, 50)
  Geometry2D.segment_intersects_segment(Vector2(0, 0), Vector2(4, 4), Vector2(0, 4), Vector2(4, 0))
  Geometry2D.segment_intersects_segment(Vector2(0, 0), Vector2(4, 0), Vector2(2, 0), Vector2(6, 0))
  Geometry2D.segment_intersects_segment(Vector2(0, 0), Vector2(4, 0), Vector2(4, 0), Vector2(4, 3))
  Geometry2D.segment_intersects_circle(Vector2(-4, 0), Vector2(4, 0), Vector2.ZERO, 2.0)
  Geometry2D.segment_intersects_circle(Vector2(1, 0), Vector2(4, 0), Vector2.ZERO, 2.0)
  Geometry3D.ray_intersects_triangle(Vector3(0.2, 3, 0.2), Vector3.DOWN, Vector3.ZERO, Vector3.RIGHT, Vector3.BACK)
  Geometry3D.segment_intersects_triangle(Vector3(0.2, 3, 0.2), Vector3(0.2, -1, 0.4), Vector3.ZERO, Vector3.RIGHT, Vector3.BACK)
  Geometry3D.segment_intersects_triangle(Vector3(0.2, 3, 0.2), Vector3(0.2, 1, 0.4), Vector3.ZERO, Vector3.RIGHT, Vector3.BACK)
  Basis.looking_at(Vector3.BACK).get_euler(); Basis.looking_at(Vector3.FORWARD, Vector3.UP, true).get_euler()
  Basis.looking_at(Vector3.FORWARD, Vector3.DOWN).get_euler(); Vector2.RIGHT.reflect(Vector2.DOWN).angle()
  Vector2.RIGHT.bounce(Vector2.LEFT).angle(); Transform2D(0.0, Vector2(-1, 1), 0.0, Vector2.ZERO).get_rotation()
  Quaternion(Vector3.UP, Vector3(0.0005, 1, 0).normalized()); Quaternion(Vector3.UP, Vector3(0.001, 1, 0).normalized())`.split(
  /;\s*|\n\s*/,
);

function argumentLists(parameters) {
  const types = parameters.map(({ label }) => label.split(' | ')[0]).map((label) => SYNONYMS[label] ?? label);
  if (!types.every((type) => type in VALUES)) return [];
  const required = parameters.filter(({ count }) => count !== 'optional').length;
  return ROUNDS.map((placeOf, round) =>
    types.slice(0, round % 2 ? required : undefined).map((type, at) => {
      const value = VALUES[type][placeOf(at) % VALUES[type].length];
      return value.startsWith('(') ? type + value : value;
    }),
  );
}

const callsOf = (callable, spell) =>
  (callable?.overloads ?? []).flatMap((overload) => argumentLists(visibleParameters(overload)).map(spell));

function expressionsUnder(vocabulary, path) {
  const value = vocabulary.find(path);
  const type = vocabulary.findType(path);
  if (type && !(path in VALUES)) return [];
  const members = (type?.memberNames() ?? []).flatMap((name) => [
    ...callsOf(type.method(name), ([self, ...args]) => `${self}.${name}(${args.join(', ')})`),
    ...callsOf(type.property(name)?.get, ([self]) => `${self}.${name}`),
  ]);
  const operations = OPERATORS.flatMap((symbol) =>
    callsOf(type?.operator(symbol), (args) => (args.length > 1 ? args.join(` ${symbol} `) : symbol + args[0])),
  );
  const own = value?.kind === 'function' ? callsOf(value.value, (args) => `${path}(${args.join(', ')})`) : [];
  const inner = vocabulary.namesUnder(path).flatMap((name) => expressionsUnder(vocabulary, `${path}.${name}`));
  return [...(value && value.kind !== 'function' ? [path] : own), ...members, ...operations, ...inner];
}

/** Each expression is a script of its own, so that an error costs one answer. Matrices are printed by rows. */
const RECORDER = `extends SceneTree
func numbers(value):
	match typeof(value):
		TYPE_NIL: return "null"
		TYPE_FLOAT: return float("%.9f" % value) if is_finite(value) else null
		TYPE_VECTOR2, TYPE_VECTOR2I: return range(2).map(func(at): return numbers(value[at]))
		TYPE_VECTOR3, TYPE_VECTOR3I: return range(3).map(func(at): return numbers(value[at]))
		TYPE_VECTOR4, TYPE_VECTOR4I, TYPE_QUATERNION, TYPE_COLOR: return range(4).map(func(at): return numbers(value[at]))
		TYPE_BASIS: return range(3).map(func(row): return numbers(value.transposed()[row]))
		TYPE_TRANSFORM2D: return range(2).map(func(row): return range(3).map(func(at): return numbers(value[at][row]))) + [[0, 0, 1]]
		TYPE_TRANSFORM3D: return numbers(Projection(value))
		TYPE_PROJECTION: return range(4).map(func(row): return range(4).map(func(at): return numbers(value[at][row])))
		TYPE_RECT2, TYPE_RECT2I, TYPE_AABB: return [numbers(value.position), numbers(value.end)]
		TYPE_PLANE: return [numbers(value.normal), numbers(value.d)]
	return value
func _initialize():
	for expression in FileAccess.get_file_as_string("res://expressions.txt").split("\\n"):
		printerr("@@")
		var script = GDScript.new()
		script.source_code = "static func answer():\\n\\treturn " + expression
		if script.reload() == OK: printerr("= ", JSON.stringify(numbers(script.answer())))
	printerr("@@")
	quit()
`;

const vocabulary = vocabularyFor('godot', 'gdscript');
const generated = vocabulary.namesUnder('').flatMap((name) => expressionsUnder(vocabulary, name));
const expressions = [...new Set([...generated, ...OTHER_EXPRESSIONS])];
const folder = mkdtempSync(join(tmpdir(), 'godot-answers-'));
try {
  const files = {
    'project.godot': 'config_version=5\n',
    'record.gd': RECORDER,
    'expressions.txt': expressions.join('\n'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const command = `"${process.env.GODOT ?? 'godot'}" --headless --path . --script record.gd 2>&1`;
  const printed = execSync(command, { cwd: folder, encoding: 'utf8', maxBuffer: 1e9 }).split('@@').slice(1, -1);
  if (printed.length !== expressions.length) throw new Error(`Godot stopped at ${expressions[printed.length]}.`);
  const answers = printed.map((text) => (/ERROR/.test(text) ? 'error' : /^= (.*)/m.exec(text)[1]));
  writeFileSync(ANSWERS_PATH, expressions.map((expression, at) => `${expression} => ${answers[at]}\n`).join(''));
  console.log(
    `${expressions.length} calls, of which Godot refuses ${answers.filter((each) => each === 'error').length}`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
