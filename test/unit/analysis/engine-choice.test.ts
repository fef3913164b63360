import assert from 'node:assert/strict';
import { engineStatus } from '../../../server/src/features/engine';
import { findWarnings } from '../../../server/src/features/warnings';
import { ask } from '../../support/evaluate';

const GLM = '#include <glm/glm.hpp>\nvoid f() { float a = glm::sin(90.f); }';
const engineOf = (path, text, engine) => ask(path, text, (analysis) => analysis.engine.id, { settings: { engine } });

suite('the engine of a file', () => {
  for (const [path, text, setting, expected] of [
    ['a.cs', 'using System.Numerics;', 'unity', 'unity'],
    ['a.gmath', '1', 'unity', 'unity'],
    ['a.gd', 'extends Node', 'unity', 'godot'],
    ['a.gd', 'extends Spatial\n# = 1', 'unity', 'generic'],
    ['a.cpp', GLM, 'unity', 'glm'],
    ['a.cpp', GLM, 'directx', 'directx'],
    ['a.cpp', GLM, 'generic', 'generic'],
    ['a.frag', 'void main() {}', 'glm', 'glsl'],
    ['a.shader', 'Shader "Glow" {}', 'unity', 'hlsl'],
    ['a.gdshader', 'shader_type spatial;', 'glsl', 'godot'],
    ['a.py', 'x = 1', 'unity', 'generic'],
    ['a.lua', '-- = Vector3.up', 'unity', 'unity'],
    ['a.gd', 'extends Node\n# = engine unity', 'auto', 'godot'],
  ]) {
    test(`${path} with ${setting} set is ${expected}: ${text.split('\n').at(-1)}`, async () =>
      assert.equal(await engineOf(path, text, setting), expected));
  }

  test("another language's engine serves the comments below its statement, and the code keeps its warnings", async () => {
    const text = `// = engine unity\n// = Vector3.forward\n${GLM}`;
    const [value, codes] = await ask('a.cpp', text, (analysis) => [
      analysis.resultOf(analysis.entries.at(text.indexOf('forward'))).shown.value.value,
      findWarnings(analysis, { start: 0, end: text.length }, []).map(({ code }) => code),
    ]);
    assert.deepEqual([value, codes], [[0, 0, 1], ['degrees-as-radians']]);
  });

  test("the choices are the language's own engines", async () => {
    const choices = (path) => ask(path, '', (analysis) => engineStatus(analysis).choices.map(({ id }) => id));
    assert.deepEqual(await choices('a.gdshader'), ['generic', 'godot']);
    assert.ok((await choices('a.cpp')).includes('glm') && !(await choices('a.cpp')).includes('unity'));
    assert.ok((await choices('a.gmath')).includes('unity'));
  });
});
