import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describeSceneFile } from '../../../server/src/features/convert/scene-file';
import { display } from '../../../server/src/language/display';
import { readSceneFile } from '../../../server/src/source/data-files';
import { seededRuns } from '../../support/properties';

const read = (uri, marked) => readSceneFile(uri, marked.replace('‸', ''), marked.indexOf('‸'));
const shown = (uri, marked) => display(read(uri, marked).value, 4);
const at = (text, word) => text.replace(word, `‸${word}`);

const UNITY = `--- !u!4 &1
Transform:
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: {x: 9, y: 9, z: 9}
  m_LocalScale: {x: 9, y: 9, z: 9}
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 7}
  m_LocalRotation: {x: -0, y: 0.7071068, z: -0,
    w: 0.7071068}
  m_LocalPosition: {x: 1, y: 2, z: 3}
  m_LocalScale: {x: 1, y: 1, z: 2}
  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}
`;

const overrides = (target, path, values) =>
  Object.entries(values)
    .map(
      ([axis, value]) =>
        `    - target: {fileID: ${target}, guid: ab12,\n        type: 3}\n      propertyPath: ${path}.${axis}\n      value: ${value}\n      objectReference: {fileID: 0}\n`,
    )
    .join('');

const GODOT = `[node name="Camera" type="Camera3D" parent="."]
transform = Transform3D(1, 0, 0, 0, 0.866025, 0.5, 0, -0.5, 0.866025, 0, 4, 7)
size = Vector3(1, 2, 3)

[node name="Arm" type="Node3D"]
rotation = Vector3(1.5707964, 1.5707964, 0)
rotation_order = 0
bones/0/rotation = Quaternion(0, 0, 1, 0)
`;

const GLTF = {
  nodes: [
    { name: 'a}', scale: [5, 5, 5] },
    { name: 'Door', extras: { scale: [7, 7, 7] }, rotation: [0, 0.7071068, 0, 0.7071068], translation: [1, 2, 3] },
  ],
};

suite('scene files', () => {
  for (const [ending, text] of [
    ['LF', UNITY],
    ['CRLF', UNITY.replaceAll('\n', '\r\n')],
  ]) {
    test(`Unity: a property, and the transform of its own object (${ending})`, () => {
      const { value, whole } = read('file:///a.unity', at(text, 'w: 0.707'));
      assert.equal(display(value, 4), '90° about +Y');
      assert.equal(display(whole, 4), 'translation: (1, 2, 3), rotation: 90° about +Y, scale: (1, 1, 2)');
    });
  }

  test("Unity: the hint shows the quaternion's rotation, and says how far off it is", () => {
    const { value, notes } = read('git:/a.prefab?%7B%22ref%22%3A%22~%22%7D', at(UNITY, 'EulerAngles'));
    assert.equal(display(value, 4), '90° about +Y');
    assert.match(notes.join(' '), /hint is 90° away/);
  });

  test('Unity: overrides count only together, and only for one target', () => {
    const text =
      overrides(1, 'm_LocalRotation', { w: 0, x: 1, y: 0, z: 0 }) +
      overrides(1, 'm_LocalPosition', { x: 4, y: 5 }) +
      overrides(2, 'm_LocalPosition', { z: 6 });
    assert.equal(shown('a.prefab', at(text, 'Rotation.y')), '180° about +X');
    assert.equal(read('a.prefab', at(text, 'Position.y')), undefined);
  });

  test('Unity: an overridden hint shows the overridden quaternion, or else itself, or else its one angle', () => {
    const hint = overrides(1, 'm_LocalEulerAnglesHint', { x: 0, y: 90, z: 0 });
    const both = read('a.prefab', at(overrides(1, 'm_LocalRotation', { w: 0, x: 0, y: 1, z: 0 }) + hint, 'Hint.y'));
    assert.equal(display(both.value, 4), '180° about +Y');
    assert.match(both.notes.join(' '), /hint is 90° away/);
    assert.equal(shown('a.prefab', at(hint, 'Hint.y')), 'x 0°, y 90°, z 0°');
    assert.equal(shown('a.prefab', at(overrides(1, 'm_LocalEulerAnglesHint', { z: 30 }), 'Hint')), '30°');
  });

  for (const [uri, text, expected] of [
    ['a.tscn', '[node name="A" type="Sprite2D"]\r\nrotation = ‸0.785398\r\n', '45°'],
    ['a.tscn', '[node name="A" instance=ExtResource("1")]\n‸rotation = -1.5708', '-90°'],
    ['a.tscn', '[node name="A" type="Label"]\n‸rect_rotation = 30.0\n', '30°'],
    ['a.tscn', '[node name="A" type="Camera3D"]\n‸fov = 60.0\n', '60°'],
    ['a.tscn', '[node name="Guard" instance=ExtResource("1")]\n‸fov = 1.2\n', undefined],
    ['a.tres', '[resource]\nscript = ExtResource("1")\n‸rotation = 45.0\n', undefined],
    ['a.gltf', '{"perspective": {"‸yfov": 1.0471976, "znear": 0.1}}', '60°'],
    ['a.gltf', '{"spot":{"outerConeAngle":‸7.853982e-1}}', '45°'],
    ['a.gltf', '{"KHR_texture_transform": {"offset": [0, 1], "rotation": ‸1.5707964}}', '90°'],
    ['a.gltf', '{"extras": {"rotation": ‸90}}', undefined],
    ['a.unity', 'Camera:\n  ‸field of view: 60\n', '60°'],
    ['a.prefab', '      propertyPath: ‸m_SpotAngle\n      value: 30\n', '30°'],
  ]) {
    test(`a lone angle: ${text.replace(/\s+/g, ' ')}`, () => {
      const found = read(uri, text);
      assert.equal(found && display(found.value, 4), expected);
    });
  }

  test("a lone angle's hover gives both units, and names no 3D axes", () => {
    const excerpt = { start: 0, text: 'rotation = 0.7853982' };
    const { markdown } = describeSceneFile({ uri: 'a.tscn', excerpt, offset: 0, digits: 4 });
    assert.match(markdown, /clockwise[^]*45°[^]*0\\?\.7854 rad/);
    assert.doesNotMatch(markdown, /handed/);
  });

  test('Godot: the basis is read by rows, so a raised camera looks down', () => {
    const text = GODOT;
    const { markdown, item } = describeSceneFile({
      uri: 'a.tscn',
      excerpt: { start: 500, text },
      offset: 500 + text.indexOf('transform'),
      digits: 4,
    });
    assert.match(markdown, /-30° about \+X/);
    assert.equal(item.name, 'Camera');
  });

  test("Godot: angles follow the node's order, and other vectors are left alone", () => {
    assert.equal(shown('a.tscn', at(GODOT, '1.5707964')), 'x 1.571, y 1.571, z 0 rad, intrinsic XYZ');
    assert.equal(shown('a.tres', at(GODOT, 'Quaternion')), '180° about +Z');
    assert.equal(read('a.tscn', at(GODOT, 'size')), undefined);
  });

  for (const indent of [0, 2]) {
    test(`glTF: a node's own parts make its transform (indent ${indent})`, () => {
      const { whole, name } = read('a.gltf', at(JSON.stringify(GLTF, null, indent), 'rotation'));
      assert.deepEqual(
        [name, display(whole, 4)],
        ['Door', 'translation: (1, 2, 3), rotation: 90° about +Y, scale: (1, 1, 1)'],
      );
    });
  }

  test('glTF: an unreadable part is not taken for the identity', () => {
    for (const part of ['"scale": [2, null, 2]', '"scale": "2"', '"scale": [2, 2, 2, 2]', '"rotation": [0, 1, 0]']) {
      const { whole } = read('a.gltf', `{"translation": [‸1, 2, 3], ${part}}`);
      assert.equal(display(whole, 4), '(1, 2, 3)', part);
    }
  });

  test('glTF: a matrix is read by columns', () => {
    const text = '{"matrix": [‸1,0,0,0, 0,1,0,0, 0,0,1,0, 4,5,6,1]}';
    assert.equal(shown('a.gltf', text), 'rows((1, 0, 0, 4), (0, 1, 0, 5), (0, 0, 1, 6), (0, 0, 0, 1))');
  });

  test('a piece that is cut anywhere gives the same value as the file, or none', () => {
    const files = [
      ['a.tscn', GODOT.replace('rotation_order = 0\n', '')],
      ['a.gltf', JSON.stringify(GLTF)],
      ['a.unity', UNITY.replace(/.*Hint.*/, '')],
    ];
    const property = fc.property(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(200),
      fc.nat(200),
      ([uri, text], place, before, after) => {
        const offset = place % text.length;
        const start = Math.max(0, offset - before);
        const piece = readSceneFile(uri, text.slice(start, offset + after), offset - start);
        if (piece) assert.deepEqual(piece.value, readSceneFile(uri, text, offset).value);
      },
    );
    fc.assert(property, seededRuns(1500));
  });
});
