import assert from 'node:assert/strict';
import { CONVENTIONS } from '../../../../server/src/conventions/engines';
import { sceneOf } from '../../../../server/src/features/scene';
import { itemOfValue } from '../../../../server/src/features/scene/item';
import { sceneOfText } from '../../../../server/src/features/scene/typed-value';
import { vectorValue } from '../../../../server/src/language/value';
import { TOPICS } from '../../../../server/src/library';
import { DEFAULT_SETTINGS } from '../../../../server/src/protocol/settings';
import { sheet } from '../../../support/evaluate';
import { itemAt, sceneAt } from '../../../support/scene';

const rounded = (point) => point.map((part) => Number(part.toFixed(4)) + 0);
const pictureOf = async (text, title?) =>
  (await itemAt(text)).pictures.find((each) => (title ?? each.title) === each.title);
const labelsOf = ({ marks }) => marks.flatMap(({ label }) => label ?? []);
const arrowsOf = ({ marks }) =>
  marks.filter(({ kind }) => kind === 'arrow').map(({ from, to }) => `${rounded(from)} to ${rounded(to)}`);

function assertHas(found, ...wanted) {
  for (const each of wanted) assert.ok(found.includes(each), `${each} is not among ${found.join(' | ')}`);
}

suite('scene: what is shown', () => {
  const names = async (text) => (await sceneAt(text)).items.map(({ name, value }) => `${name}: ${value}`);

  test('the line of the cursor, all of a selection, or the selected part', async () => {
    assert.deepEqual(await names('a = (1‸, 2)\nb = a * 2'), ['a: (1, 2)']);
    assert.deepEqual(await names('‸a = (1, 2)\nb = a * 2\n‸c = 3'), ['a: (1, 2)', 'b: (2, 4)']);
    assert.deepEqual(await names('length(‸(3, 4) * 2‸)'), ['(3, 4) * 2: (6, 8)']);
    assert.deepEqual(await names('given a = 1, b‸ = 2'), ['b: 2']);
  });

  test('a half-typed line gives its reason, and an empty one nothing', async () => {
    assert.match((await sceneAt('normalize(0, 0)')).trouble, /zero|length/i);
    assert.deepEqual(await sceneAt('a = 1\n'), { items: [], hasClock: false });
  });

  test('a pinned value is listed once, and is found again by its pin', () => {
    const analysis = sheet('a = (1, 2)\nb = 3');
    const at = (offset) => [{ start: offset, end: offset }];
    const { pin } = sceneOf(analysis, { selections: at(7), pins: [] }, 6).items[0].source;
    const listed = (offset) =>
      sceneOf(analysis, { selections: at(offset), pins: [pin] }, 6).items.map(({ name, source }) => [
        name,
        source.pinned,
        source.selected,
      ]);
    assert.deepEqual(listed(7), [['a', true, true]]);
    assert.deepEqual(listed(12), [
      ['a', true, false],
      ['b', false, true],
    ]);
  });

  test('an assumed value says what was assumed', async () => {
    const { basis, notes } = await itemAt('given speed = 5\n(speed, 0)');
    assert.deepEqual([basis, notes[0]], ['assumed', 'Assuming speed = 5.']);
  });

  test('the clock is found behind names and functions', async () => {
    assert.equal((await sceneAt('f(x) = x * clock()\na = f(2)\n(a, 1)')).hasClock, true);
    assert.equal((await sceneAt('t = clock()\n(1, 1)')).hasClock, false);
  });

  test('what is not finite is named, not drawn', async () => {
    const { pictures, notes, handles } = await itemAt('(inf, 1, 0)');
    assert.deepEqual(arrowsOf(pictures[0]), []);
    assert.match(notes[0], /NaN, infinite/);
    assert.ok(handles.every(({ kind }) => kind === 'number'));
  });

  test('a value from no text has a fading trail, and no source', () => {
    const [first, second, now] = [
      [1, 0],
      [2, 0],
      [3, 1],
    ].map(vectorValue);
    const item = itemOfValue(now, {
      id: 'v',
      name: 'v',
      convention: CONVENTIONS.unity,
      digits: 6,
      basis: 'live',
      trail: [first, second],
    });
    const trail = item.pictures[0].marks.filter(({ kind, opacity }) => kind === 'dots' && opacity);
    assert.deepEqual(
      trail.map(({ points }) => points[0]),
      [
        [1, 0, 0],
        [2, 0, 0],
      ],
    );
    assert.ok(trail[0].opacity < trail[1].opacity);
    assert.equal(item.source, undefined);
  });

  test('four numbers from a Unity log are a rotation', () => {
    const { items } = sceneOfText('(0.00000, 0.70711, 0.00000, 0.70711)', { ...DEFAULT_SETTINGS, engine: 'unity' });
    assert.deepEqual(
      items.map(({ value }) => value),
      ['90° about +Y'],
    );
  });

  test('every example of the library gives a scene whose drawings are finite', function () {
    this.timeout(60_000);
    for (const example of TOPICS.flatMap(({ functions }) => functions.flatMap(({ examples }) => examples))) {
      const { items } = sceneOf(sheet(example), { selections: [{ start: 0, end: 0 }], pins: [] }, 6);
      assert.equal(items.length, 1, example);
      const drawings = items[0].pictures.filter(({ kind }) => kind === 'drawing');
      assert.doesNotMatch(JSON.stringify([drawings, items[0].handles]), /null/, example);
      assert.doesNotMatch(items[0].notes.join(), /cannot be drawn/, example);
    }
  });
});

suite('scene: constructions', () => {
  test('a sum is tip to tail', async () => {
    assertHas(arrowsOf(await pictureOf('(3, 1) + (1, 2)')), '0,0,0 to 3,1,0', '3,1,0 to 4,3,0', '0,0,0 to 4,3,0');
  });

  test('a dot product has its projection and angle', async () => {
    assertHas(labelsOf(await pictureOf('dot((2, 2), (5, 0))')), 'projection 2', '45°');
  });

  test('a cross product has its parallelogram and normal, under any engine’s name', async () => {
    for (const text of [
      'cross((2, 0, 0), (1, 0, 3))',
      'engine unity\nVector3.Cross(new Vector3(2, 0, 0), new Vector3(1, 0, 3))',
    ]) {
      const picture = await pictureOf(text);
      assertHas(labelsOf(picture), 'area 6');
      assertHas(arrowsOf(picture), '0,0,0 to 0,-6,0');
    }
  });

  test('a reflection comes in to its surface and goes out', async () => {
    assertHas(arrowsOf(await pictureOf('reflect((2, -1), (0, 1))')), '-2,1,0 to 0,0,0', '0,0,0 to 2,1,0');
  });

  test('a rotated vector is shown before and after, with the arc between', async () => {
    const picture = await pictureOf('axisAngle(up, 90deg) * (2, 1, 0)');
    const { points, label } = picture.marks.find(({ head }) => head);
    assert.deepEqual([rounded(points[0]), rounded(points.at(-1)), label], [[2, 1, 0], [0, 1, -2], '90°']);
  });

  test('a ray has its hit, also when only a member is asked for', async () => {
    const { marks } = await pictureOf('raycast(ray((-5, 0, 0), (1, 0, 0)), sphere((0, 0, 0), 2)).distance');
    assert.deepEqual(marks.find(({ label }) => label === 'hit at 3').points.map(rounded), [[-2, 0, 0]]);
    assert.ok(marks.some(({ kind, radius }) => kind === 'ball' && radius === 2));
  });

  test('Godot’s 2D has Y down', async () => {
    const spaces = ['(1, 2)', 'engine godot\n(1, 2)', 'engine godot\n(1, 2, 3)', '1 + 2i'].map(
      async (text) => (await pictureOf(text)).space,
    );
    assert.deepEqual(await Promise.all(spaces), ['flat', 'screen', 'world', 'complex']);
  });

  test('an angle has its sine, cosine and tangent', async () => {
    assertHas(labelsOf(await pictureOf('30deg')), 'sin 0.5', 'cos 0.866', 'tan 0.5774');
  });

  test('a matrix has its columns as arrows from its translation', async () => {
    const picture = await pictureOf('trs((5, 0, 0), axisAngle((0, 0, 1), 90deg), (2, 1, 1))');
    assert.deepEqual(arrowsOf(picture), ['5,0,0 to 5,2,0', '5,0,0 to 4,0,0', '5,0,0 to 5,0,1']);
  });

  test('a lit ball is brightest towards the light and darkest away from it', async () => {
    const { points, colors } = (await pictureOf('lambert((0, 1, 0), (3, 4, 0))')).marks[0];
    assert.deepEqual(rounded(points[0]), [0.6, 0.8, 0]);
    assert.ok(colors[0][0] > 0.9 && colors.at(-1)[0] < 0.3);
  });

  test('a colour of bytes has one swatch, in sRGB', async () => {
    const swatchesOf = async (text) => (await itemAt(text)).pictures.map(({ color, caption }) => [color, caption]);
    assert.deepEqual(await swatchesOf('engine unity\nnew Color32(255, 51, 0, 102)'), [[[1, 0.2, 0, 0.4], '#FF330066']]);
    assert.deepEqual(await swatchesOf('engine unreal\nFColor(0, 51, 255)'), [[[0, 0.2, 1, 1], '#0033FF']]);
  });

  test('bytes that have lost their type are not taken for a colour from 0 to 1', async () => {
    for (const text of ['abs(c)', 'c * 0.5', '-c', 'lerp(c, c, 0.5)', 'sum([c])', 'bezier([c, c], 0.5)', 'c.rgb']) {
      const { pictures } = await itemAt(`engine unity\nc = new Color32(200, 100, 50, 255)\n${text}`);
      assert.ok(
        pictures.every(({ kind }) => kind !== 'swatch'),
        text,
      );
    }
  });

  test('a decoded colour looks as it did', async () => {
    assert.equal((await pictureOf('srgbToLinear(color("#FF8800"))')).caption, '#FF8800');
  });
});

suite('scene: rotations', () => {
  test('the gimbal turns one ring at a time, and shows the lock only once it is reached', async () => {
    const { frames } = (await pictureOf('euler(90deg, 60deg, 10deg)', 'Gimbal')).film;
    const afterYaw = frames[(frames.length - 1) / 3];
    assert.deepEqual(rounded(afterYaw.marks[0].rotation), [0, 0.5, 0, 0.866]);
    assert.deepEqual(labelsOf(afterYaw), ['y 60°', 'x 0°', 'z 0°']);
    assertHas(labelsOf(frames.at(-1)), 'Gimbal lock: y and z share an axis');
  });

  test('a slerp rests at its own t, and is compared with nlerp and Euler angles', async () => {
    const { frames, start } = (await pictureOf('slerp(euler(0, 0, 0), euler(0, 120deg, 0), 0.25)', 'Compare')).film;
    assert.equal(frames[start].caption, 't = 0.25 · 30° from the start');
    // nlerp gives 2·atan(0.25·sin 60° / (0.75 + 0.25·cos 60°)) = 27.8°.
    assertHas(labelsOf(frames[start]), 'nlerp, 2.2° off', 'Euler, 0° off');
  });

  test('its forms are the engine’s own code', async () => {
    const { forms } = await itemAt('engine unity\naxisAngle(up, 90deg)');
    assertHas(
      forms.map(({ text }) => text),
      'Quaternion.Euler(0f, 90f, 0f)',
    );
  });
});

suite('scene: cameras', () => {
  const camera = 'cam = camera((0, 0, 0), (0, 0, -1), 90deg, 1, 0.1, 10000)';

  test('a frustum names its planes and both fields of view', async () => {
    // 2·atan(2·tan 45°) = 126.87°.
    assertHas(
      labelsOf(await pictureOf('perspective(90deg, 2, 1, 10)')),
      'near 1',
      'far 10',
      '90° vertical',
      '126.9° horizontal',
    );
  });

  test('a very long or endless frustum is cut short, and says so', async () => {
    for (const [text, label] of [
      [camera, 'far 10000 (not to scale)'],
      ['perspective(90deg, 1, 0.1, inf)', 'far ∞ (not to scale)'],
    ]) {
      const picture = await pictureOf(text);
      assertHas(labelsOf(picture), label);
      assert.ok(
        picture.marks
          .flatMap(({ points }) => points ?? [])
          .flat()
          .every((part) => Math.abs(part) < 5),
      );
    }
    assertHas(labelsOf(await pictureOf(camera, 'Whole')), 'far 10000');
  });

  test('other shapes are inside, crossing or culled, in words too', async () => {
    const { items } = await sceneAt(
      `‸${camera}\na = sphere((0, 0, -5), 1)\nb = sphere((5, 0, -5), 1)\nspawnPoint = (-9, 0, -5)‸`,
    );
    const judged = items.slice(1).map(({ pictures }) => pictures[0].marks.find(({ label }) => label));
    assert.deepEqual(
      judged.map(({ ink, label }) => [ink, label]),
      [
        ['good', 'a · inside'],
        ['warning', 'b · crossing'],
        ['bad', 'spawnPoint · culled (left)'],
      ],
    );
  });

  test('the inset is the camera’s own view', async () => {
    const { inset } = await pictureOf('engine unity\ncamera((1, 2, 3), (1, 2, 9), 90deg, 2, 1, 10)');
    assert.deepEqual([inset.eye, inset.screenRight, inset.forward].map(rounded), [
      [1, 2, 3],
      [1, 0, 0],
      [0, 0, 1],
    ]);
    assert.deepEqual(rounded([inset.left, inset.right, inset.top, inset.near, inset.far]), [-2, 2, 1, 1, 10]);
  });
});
