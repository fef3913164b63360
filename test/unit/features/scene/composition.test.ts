import assert from 'node:assert/strict';
import { Vector3 } from 'three';
import { compose } from '../../../../webview/src/stage/composition';
import { sceneAt } from '../../../support/scene';

/** The stage's drawings for a selected sheet, with the named value chosen. */
async function staged(text, chosen) {
  const { items } = await sceneAt(`‸${text}‸`);
  return compose(
    items.map((item) => ({
      item,
      picture: item.pictures[0],
      grips: item.handles.map((handle) => ({ handle })),
      chosen: item.name === chosen,
    })),
  );
}

const marksOf = (entries) => entries.flatMap(({ picture }) => picture.marks);
const labelsOf = (entries) => marksOf(entries).flatMap(({ label }) => label ?? []);
const modelsOf = (entries) => marksOf(entries).filter(({ kind, ghost }) => kind === 'model' && !ghost);
const distance = (a, b) => new Vector3(...a).distanceTo(new Vector3(...b));

suite('stage: several values in one picture', () => {
  const TURNS = 'a = axisAngle(up, 40deg)\nb = axisAngle(right, 50deg)';
  const CAMERA = 'view = lookAt((0, 3, 8), (0, 0, 0))\nproj = perspective(45deg, 1, 1, 20)\nboth = proj * view';

  test('the chosen value has its detail, and the rest their names', async () => {
    const text = `${TURNS}\nm = translation(3, 0, 0)\nd = dot((1, 1, 0), (2, 0, 0))`;
    assert.deepEqual(labelsOf(await staged(text, 'a')).sort(), ['40°', 'a', 'axis', 'b', 'd', 'm']);
    assert.deepEqual(labelsOf(await staged(text, 'm')).sort(), ['X′', 'Y′', 'Z′', 'a', 'b', 'd', 'm']);
  });

  test('rotations stand apart, with their rings, and stay put when another is chosen', async () => {
    const entries = await staged(TURNS, 'b');
    const [a, b] = modelsOf(entries);
    assert.ok(distance(a.at, b.at) > a.size + b.size);
    assert.deepEqual(entries[1].grips.find(({ handle }) => handle.kind === 'ring').handle.center, b.at);
    assert.deepEqual(
      modelsOf(await staged(TURNS, 'a')).map(({ at }) => at),
      [a.at, b.at],
    );
  });

  test('a rotation keeps up with the size of what stands beside it', async () => {
    for (const reach of [0.01, 1000]) {
      const [{ size, at }] = modelsOf(await staged(`a = axisAngle(up, 40deg)\nv = (${reach}, 0, 0)`, 'v'));
      assert.ok(size > reach / 10 && size < reach / 2, `${size} beside ${reach}`);
      assert.deepEqual(at, [0, 0, 0]);
    }
  });

  test('a camera is drawn once, whichever of its values is chosen', async () => {
    for (const chosen of ['view', 'proj', 'both', 'a']) {
      const entries = await staged(`${CAMERA}\n${TURNS}`, chosen);
      assert.equal(marksOf(entries).filter(({ kind }) => kind === 'camera').length, 1);
      assert.equal(labelsOf(entries).includes('near 1'), chosen !== 'a');
    }
  });

  test('two cameras of one name are both drawn', async () => {
    const entries = await staged([5, 9].map((z) => `cam = camera((0, 0, ${z}), (0, 0, 0), 1, 1, 1, 9)`).join('\n'));
    assert.equal(marksOf(entries).filter(({ kind }) => kind === 'camera').length, 2);
  });

  test('a screen’s size is not drawn in a camera’s world', async () => {
    const text = `${CAMERA}\nscreen = (1920, 1080)`;
    assert.ok(!labelsOf(await staged(text, 'both')).includes('screen'));
    assert.deepEqual(labelsOf(await staged(text, 'screen')), ['screen']);
  });
});
