import assert from 'node:assert/strict';
import { ask } from '../../support/evaluate';
import { summarise } from '../../support/flow';

/** The declarations by name, and the math comments that are no `given` in their order. */
async function check(path: string, text: string, expected: Record<string, unknown>, comments: unknown[] = []) {
  const seen = await ask(path, text, (analysis) => {
    const lines = analysis.code.linesIn({ start: 0, end: text.length }).filter(({ kind }) => kind === 'declaration');
    const factOf = (name: string) => lines.findLast(({ target }) => target?.name === name)?.trace.fact;
    const entries = analysis.entries.all.filter(({ parsed }) => parsed.statement.kind === 'value');
    return {
      values: Object.fromEntries(Object.keys(expected).map((name) => [name, summarise(factOf(name))])),
      comments: entries.map((entry) => summarise(analysis.resultOf(entry).shown ?? { status: 'unknown', inputs: [] })),
    };
  });
  assert.deepEqual(seen, { values: expected, comments });
}

const inUnity = (body: string, members = '') =>
  `using UnityEngine;\nclass Main : MonoBehaviour {\n${members}\nvoid F(Vector3 v, float k, int n, bool flag) {\n${body}\n} }`;

suite('flow: given', () => {
  test('matches a call whose string has another kind of quote in it', async () => {
    const body = '// = given Input.GetAxis("it\'s `a`") = 2\nfloat a = Input.GetAxis("it\'s `a`") * 3;';
    await check('Main.cs', inUnity(body), { a: { assumed: 6 } });
  });

  test('for a member of a pose ends when the object is moved in another way', async () => {
    const given = '// = given transform.position = (1, 2, 3), transform.forward = (1, 0, 0)\n';
    const reads = 'Vector3 p = transform.position; Vector3 f = transform.forward;';
    await check('Main.cs', inUnity(`${given}transform.Translate(1, 0, 0); ${reads}`), { p: 'unknown' });
    await check('Main.cs', inUnity(`${given}transform.rotation = Quaternion.identity; ${reads}`), {
      p: { assumed: [1, 2, 3] },
      f: 'unknown',
    });
    await check('Main.cs', inUnity(`${given}transform.localPosition = Vector3.zero; ${reads}`), {
      p: 'unknown',
      f: { assumed: [1, 0, 0] },
    });
    await check(
      'Mover.cpp',
      '#include "CoreMinimal.h"\nclass AMover : public AActor { void F() {\n// = given GetActorLocation() = (1, 2, 3)\nFVector a = GetActorLocation(); AddActorWorldOffset(FVector(1, 0, 0)); FVector b = GetActorLocation(); } };',
      { a: { assumed: [1, 2, 3] }, b: 'unknown' },
    );
  });

  test('holds from its place until a visible assignment, and across unseen calls', () =>
    check(
      'Main.cs',
      inUnity(
        'float a = k;\n// = given k = 3, n = 7\nTick(); float b = k * 2; float c = n / 2; k = Roll(); float d = k;',
      ),
      { a: 'unknown', b: { assumed: 6 }, c: { assumed: 3 }, d: 'unknown' },
    ));
  test('never overrides an exact value, but does an assumed one', () =>
    check(
      'Main.cs',
      inUnity('float x = 1;\n// = given x = 5, speed = 9\nfloat a = x, b = speed;', 'float speed = 2;'),
      { a: 1, b: { assumed: 9 } },
    ));
  test('is changed by what the code does to it', () =>
    check(
      'Main.cs',
      inUnity(
        '// = given v = (1, 2, 3), transform.position = (1, 0, 0)\nv.y = 0; transform.position += v; var a = transform.position; transform.position = Spawn(); var b = transform.position;',
      ),
      { a: { assumed: [2, 0, 3] }, b: 'unknown' },
    ));
  test('matches a call by its structure, and decides branches', () =>
    check(
      'Main.cs',
      inUnity(
        '// = given Input.GetAxis("H") = 0.5, flag = true, hit.distance = 2\nfloat x = 1; if (flag) x = 4; float a = x * Input.GetAxis( "H" ), b = Input.GetAxis("V");\nPhysics.Raycast(v, v, out var hit); float c = hit.distance;',
      ),
      { a: { assumed: 2 }, b: 'unknown', c: { assumed: 2 } },
    ));
  test('in a loop or a branch, and after it', () =>
    check(
      'Main.cs',
      inUnity(
        'for (int i = 0; i < 4; i++) {\n// = given i = 2\nint a = i * 3; }\nif (flag) {\n// = given k = 2\n}\nfloat b = k;',
      ),
      { a: { assumed: 6 }, b: { assumed: 2 } },
    ));
  test('reaches the functions that are called', () =>
    check(
      'Main.cs',
      inUnity('// = given Time.deltaTime = 0.5\nfloat a = Step(4);', 'float Step(float s) => s * Time.deltaTime;'),
      { a: { assumed: 2 } },
    ));
  test('gives an object that its aliases share', () =>
    check(
      'main.js',
      "import * as THREE from 'three';\nfunction f(v, mesh) {\n// = given v = (1, 2, 2), mesh.position = (1, 0, 0)\nconst w = v; w.negate(); mesh.position.add(v); const a = mesh.position.clone(); }",
      { a: { assumed: [0, -2, -2] } },
    ));
});

suite('flow: what a comment sees', () => {
  test('a variable as it stands at the comment', () =>
    check(
      'Main.cs',
      inUnity(
        'float x = 1;\n// = x * 10\nx = 2; // = x * 10\nif (flag) { x = 3;\n// = x * 10\n}\n// = x * 10\nfor (int i = 0; i < 3; i++) {\n// = i * 10\n}',
      ),
      {},
      [10, 20, 30, 'unknown', 'unknown'],
    ));
  test('macros, members and functions', () =>
    check(
      'main.cpp',
      '#include <glm/glm.hpp>\n#define TILE 16\nstruct S { static constexpr float k = 2; };\nint half(int x) { return x / 2; }\n// = TILE * S::k\n// = half(7) + 0\n',
      {},
      [32, 3],
    ));
  test('no local of a branch that never runs, and no global in its place', () =>
    check(
      'main.cpp',
      '#include <glm/glm.hpp>\nconst float x = 1;\nvoid f() { if (false) { float x = 2;\n// = x * 10\n} }',
      {},
      ['unknown'],
    ));
});
