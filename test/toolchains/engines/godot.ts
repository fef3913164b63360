import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const SHOW = `func report(r):
	if r is Node3D: r = r.transform
	if r is Quaternion: r = Basis(r)
	if r is Basis: r = Transform3D(r, Vector3.ZERO)
	var numbers = [r.x, r.y, r.z] if r is Vector3 else [r]
	if r is Transform3D:
		numbers = []
		for row in 3: numbers.append_array([r.basis.x[row], r.basis.y[row], r.basis.z[row], r.origin[row]])
		numbers.append_array([0, 0, 0, 1])
	print("r: ", " ".join(numbers.map(func(number): return "%.9f" % number)))
	transform = Transform3D()
`;

const START = `extends SceneTree
func _initialize():
	var script = load("res://main.gd")
	var isSound = script != null and script.can_instantiate()
	if isSound:
		var node = script.new()
		node.run_all()
		node.free()
	quit(0 if isSound else 1)
`;

export const godot = {
  file: 'main.gd',
  heads: [['extends Node3D\n']],
  wrap: (body) => `func run(n):\n\t${body.replaceAll('; ', '\n\t')}\n\treport(r)\n`,
  run(head, functions, folder) {
    const all = `func run_all():\n${callAll(functions, (name) => `\t${name}(self)\n`)}`;
    const files = {
      'project.godot': 'config_version=5\n',
      'start.gd': START,
      'main.gd': head + functions.join('') + SHOW + all,
    };
    return runProgram(folder, files, [
      process.env.GODOT ?? 'godot',
      '--headless',
      '--path',
      '.',
      '--script',
      'start.gd',
    ]);
  },
  values: [
    'var r := Quaternion(Vector3.UP, P‸I / 3)',
    'var r: Quaternion = Quaternion.from_euler(Vector3(0.3, ‸1, -0.5))',
    'var r := Basis(Vector3.RIGHT, 0.‸5)',
    'var r := Basis(Quaternion(0.5, 0.1, ‸0.7, 0.5))',
    'var r := Transform3D(Basis(), Vector3.ZERO).rot‸ated(Vector3.UP, 0.5)',
    'quaternion = Quaternion(0.5, 0.1, ‸0.7, 0.5); var r = self',
    'var r := Quaternion(0.5, 0.1, ‸0.7, 0.5) * Vector3(1, 2, 3)',
  ],
  commands: [
    ['rotation_degrees = Vector3(2.5, ‸0, 0); var r = self', 'quaternion'],
    ['rotation = Vector3(2.5, ‸1, 0); var r = self', 'quaternion'],
    ['n.rotation_degrees = Vector3(2.5, ‸40, 0); var r = n', 'quaternion'],
    ['const r = Quaternion(0.5, 0.1, ‸0.7, 0.5)', 'quaternion'],
    ['rotation.y = 1.04‸72; var r = self', 'degrees'],
    ['n.rotation.y += 1.04‸72; var r = n', 'degrees'],
    ['rotate_y(0.52‸36); var r = self', 'degrees'],
    ['rotation = Vector3(0, 1.04‸72, 0); var r = self', 'degrees'],
    ['rotation_degrees.y = 6‸0; var r = self', 'radians'],
    ['var w := 0.78‸54; var r = w / 2', 'degrees', 'var r = 22.5'],
    ['var w := 9‸0.0; var r = w / 4', 'radians', 'var r = PI / 8'],
    ['const w = deg_to_rad(6‸0); var r = w', 'radians'],
  ],
  gaps: [
    ['rotation', 'var r: Quaternion = ‸'],
    ['rotation', 'var r: Basis = ‸'],
    ['rotation', 'const r: Quaternion = ‸'],
    ['transform', 'const r: Transform3D = ‸'],
    ['rotation', 'quaternion = ‸; var r = self'],
    ['rotation', 'rotation = ‸; var r = self'],
    ['rotation', 'n.rotation_degrees = ‸; var r = n'],
    ['rotation', 'basis = ‸; var r = self'],
    ['transform', 'transform = ‸; var r = self'],
    ['position', 'position = ‸; var r = position'],
    ['scale', 'n.scale = ‸; var r = scale'],
  ],
  mistakes: [
    ['rotate_y(75); var r = self', 'rotate_y(75 * PI / 180); var r = self'],
    ['rotation.x = 90; var r = self', 'rotation.x = PI / 2; var r = self'],
    ['rotation_degrees.y = PI / 3; var r = self', 'rotation_degrees.y = 60; var r = self'],
    ['var r: float = 16 / 9', 'var r = 1.77777778'],
  ],
  drags: [
    ['var r := ‸Vector3(1, 2, 3)', 'point', 'r', moveBy(0.5, 0, 0), 'var r = Vector3(1.5, 2, 3)'],
    [
      'var r := ‸Quaternion(Vector3.UP, TAU / 4)',
      'ring',
      'the angle',
      turnBy(5),
      'var r = Quaternion(Vector3.UP, 1.65806279)',
    ],
  ],
};
