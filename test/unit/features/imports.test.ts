import assert from 'node:assert/strict';
import { choiceIn, converted } from '../../support/convert';

const HALF_TURN = 'Quat(0.0, 1.0, 0.0, 0.0)';

/** A file after a half turn is pasted at its cursor. */
const pasted = (path, marked, engine) => converted(path, marked, 'code', { text: HALF_TURN, engine });

suite('the names in written code', () => {
  for (const [before, after, name = 'Quaternion', path = 'a.js'] of [
    ["import { Mesh } from 'three';", "import { Quaternion, Mesh } from 'three';"],
    ["import {\r\n\tMesh,\r\n} from 'three';", "import {\r\n\tQuaternion,\r\n\tMesh,\r\n} from 'three';"],
    ["import { Quaternion as Turn } from 'three';", undefined, 'Turn'],
    ["import { Mesh } from './lib/three.module.js';", "import { Quaternion, Mesh } from './lib/three.module.js';"],
    ["import { Quaternion } from 'https://example.com/build/three.module.min.js';"],
    ["import * as T from 'three';", undefined, 'T.Quaternion'],
    [
      "import * as THREE from 'https://example.com/three.module.js';\nnew THREE.Scene();",
      undefined,
      'THREE.Quaternion',
    ],
    ['const scene = new THREE.Scene();', undefined, 'THREE.Quaternion'],
    ["const { Mesh } = require('three');", "const { Quaternion, Mesh } = require('three');"],
    ["const THREE = require('three');", undefined, 'THREE.Quaternion'],
    ['import { a } from "./a.js"', 'import { Quaternion } from "three"\nimport { a } from "./a.js"'],
    ["#!/usr/bin/env node\n'use strict';", "#!/usr/bin/env node\n'use strict';\nimport { Quaternion } from 'three';"],
    [
      "import { Mesh } from 'three';\nimport { Quaternion } from 'cannon-es';",
      "import { Quaternion as ThreeQuaternion, Mesh } from 'three';\nimport { Quaternion } from 'cannon-es';",
      'ThreeQuaternion',
    ],
    [
      "import type { Quaternion } from 'three';",
      "import { Quaternion as ThreeQuaternion } from 'three';\nimport type { Quaternion } from 'three';",
      'ThreeQuaternion',
      'a.ts',
    ],
    [
      "import type * as THREE from 'three';\nlet mesh: THREE.Mesh;",
      "import { Quaternion } from 'three';\nimport type * as THREE from 'three';\nlet mesh: THREE.Mesh;",
      'Quaternion',
      'a.ts',
    ],
  ]) {
    test(JSON.stringify(before), async () => {
      assert.equal(
        await pasted(path, `${before}\nuse(‸);`, 'three'),
        `${after ?? before}\nuse(new ${name}(0, 1, 0, 0));`,
      );
    });
  }

  for (const [usings, name] of [
    ['using UnityEngine;', 'Quaternion'],
    ['using UnityEditor;', 'UnityEngine.Quaternion'],
    ['using UnityEngine;\nusing System.Numerics;', 'UnityEngine.Quaternion'],
    ['using UnityEngine;\nusing System.Numerics;\nusing Quaternion = UnityEngine.Quaternion;', 'Quaternion'],
    ['using UnityEngine;\nstruct Quaternion {}', 'UnityEngine.Quaternion'],
    ['class B { Quaternion fromGlobalUsing; }', 'Quaternion'],
  ]) {
    test(JSON.stringify(usings), async () => {
      const file = (code) => `${usings}\nclass A { void F() { Use(${code}); } }`;
      assert.equal(await pasted('A.cs', file('‸'), 'unity'), file(`new ${name}(0f, -1f, 0f, 0f)`));
    });
  }

  for (const [uses, name] of [
    ['use bevy::prelude::*;', 'Quat'],
    ['use bevy::prelude::Vec3;', 'bevy::math::Quat'],
    ['use glam::Vec3;', 'glam::Quat'],
    ['use crate::prelude::*;\nstruct Ship(Quat);', 'Quat'],
  ]) {
    test(JSON.stringify(uses), async () => {
      const file = (code) => `${uses}\nfn f() { show(${code}); }`;
      assert.equal(await pasted('a.rs', file('‸'), 'bevy'), file(`${name}::from_xyzw(0.0, 1.0, 0.0, 0.0)`));
    });
  }

  for (const [before, after] of [
    ['#include <glm/gtx/quaternion.hpp>', undefined],
    [
      '#include "../libs/glm/glm.hpp"\n#include "a.h"',
      '#include "../libs/glm/glm.hpp"\n#include "../libs/glm/gtc/quaternion.hpp"\n#include "a.h"',
    ],
    [
      '#include "pch.h"\n#ifdef _WIN32\n#include <windows.h>\n#endif',
      '#include "pch.h"\n#include <glm/glm.hpp>\n#include <glm/gtc/quaternion.hpp>\n#ifdef _WIN32\n#include <windows.h>\n#endif',
    ],
  ]) {
    test(JSON.stringify(before), async () => {
      const file = (head, code) => `${head}\nvoid f() { use(${code}); }`;
      assert.equal(
        await pasted('a.cpp', file(before, '‸'), 'glm'),
        file(after ?? before, 'glm::quat(0.0f, 0.0f, 1.0f, 0.0f)'),
      );
    });
  }

  test('several cursors share one import', async () => {
    const file = (names, a, b) =>
      `import { ${names} } from 'three';\nfunction f(m) { m.rotateX(${a}); m.rotateY(${b}); }`;
    assert.equal(
      await converted('a.js', file('Mesh', '0.52‸36', '1.04‸72'), 'degrees'),
      file('MathUtils, Mesh', 'MathUtils.degToRad(30)', 'MathUtils.degToRad(60)'),
    );
  });

  test('a copy of three.js is recognised, so that an angle keeps its meaning', async () => {
    const file = (names, angle) => `import { ${names} } from './three.module.js';\nnew Mesh().rotateY(${angle});`;
    assert.equal(
      await converted('a.js', file('Mesh', '1.57‸08'), 'degrees'),
      file('MathUtils, Mesh', 'MathUtils.degToRad(90)'),
    );
  });

  test('Python gets its module, below the docstring', async () => {
    const file = (head, angle) => `"""Doc."""\n${head}import bpy\nobj.rotation_euler.z = ${angle}\n`;
    assert.equal(await converted('a.py', file('', '1.04‸72'), 'degrees'), file('import math\n', 'math.radians(60)'));
  });

  test("a function that the code's own variable hides is not called", async () => {
    const shader = 'float f(float radians) { return sin(0.52‸36); }';
    const { action, caution } = await choiceIn('a.glsl', shader, 'degrees');
    assert.deepEqual([action, caution], ['copy', 'This code has its own radians.']);
  });

  test('a comment needs no import', async () => {
    const file = (code) => `import { Mesh } from 'three';\n// was ${code}\n`;
    assert.equal(await pasted('a.js', file('‸')), file('new Quaternion(0, 1, 0, 0)'));
  });
});
