import { join } from 'node:path';
import { folderWith } from '../support/gmath';
import { inTurn, percentile, repeat, spread } from './measure';
import { withServer } from './server';
import { typingIn } from './typing';

const [LINES, BLOCKS_IN_FUNCTION] = [10_000, 5];

/** In each block, `#N` stands for its number, and the math comment shows about the same y as the first line has. */
const LANGUAGES = [
  {
    name: 'C#',
    id: 'csharp',
    file: (functions) => `using UnityEngine;\npublic class Steps : MonoBehaviour {\n${functions}}\n`,
    step: (name, body) => `void ${name}(Body body, float dt) {\n${body}}\n\n`,
    block: `    var eye#N = new Vector3(1f, 2.0f, 5f);
    var ahead#N = (Vector3.up - eye#N).normalized;
    // = ahead#N + eye#N
    if (body.speed > #N) {
        body.position += ahead#N * dt;
        Debug.Log("step");
    }
`,
  },
  {
    name: 'GDScript',
    id: 'gdscript',
    file: (functions) => `extends Node3D\n${functions}`,
    step: (name, body) => `func ${name}(body, dt):\n${body}\n`,
    block: `    var eye#N = Vector3(1, 2.0, 5)
    var ahead#N = (Vector3.UP - eye#N).normalized()
    # = ahead#N + eye#N
    if body.speed > #N:
        body.position += ahead#N * dt
        print("step")
`,
  },
  {
    name: 'Python',
    id: 'python',
    file: (functions) => `from mathutils import Vector\n${functions}`,
    step: (name, body) => `def ${name}(body, dt):\n${body}\n`,
    block: `    eye#N = Vector((1, 2.0, 5))
    ahead#N = (Vector((0, 1, 0)) - eye#N).normalized()
    # = ahead#N + eye#N
    if body.speed > #N:
        body.position += ahead#N * dt
        print("step")
`,
  },
  {
    name: 'Rust',
    id: 'rust',
    file: (functions) => `use bevy::prelude::*;\n${functions}`,
    step: (name, body) => `fn ${name}(body: &mut Body, dt: f32) {\n${body}}\n\n`,
    block: `    let eye#N = Vec3::new(1.0, 2.0, 5.0);
    let ahead#N = (Vec3::Y - eye#N).normalize();
    // = ahead#N + eye#N
    if body.speed > #N.5 {
        body.position += ahead#N * dt;
        println!("step");
    }
`,
  },
  {
    name: 'TypeScript',
    id: 'typescript',
    file: (functions) => `import { Vector3 } from 'three';\n${functions}`,
    step: (name, body) => `function ${name}(body: Body, dt: number) {\n${body}}\n\n`,
    block: `    const eye#N = new Vector3(1, 2.0, 5);
    const ahead#N = new Vector3(0, 1, 0).sub(eye#N).normalize();
    // = ahead#N + eye#N
    if (body.speed > #N) {
        body.position.addScaledVector(ahead#N, dt);
        console.log('step');
    }
`,
  },
];

function sourceIn({ file, step, block }) {
  const body = Array.from({ length: BLOCKS_IN_FUNCTION }, (_, number) => block.replaceAll('#N', number)).join('');
  const count = Math.ceil(LINES / (step('', body).split('\n').length - 1));
  return file(Array.from({ length: count }, (_, number) => step(`step${number}`, body)).join(''));
}

export function languages() {
  return inTurn(LANGUAGES, (language) =>
    withServer(async (server) => {
      const text = sourceIn(language);
      const file = server.open(join(folderWith({}), 'steps'), language.id, text);
      const { typeDigit } = await typingIn(file, text);
      await server.diagnostics();
      const samples = await repeat(120, typeDigit);
      const work = `The same keystroke in ${language.name}`;
      return { work, ours: spread(samples), target: 'p95 25 ms', isMet: percentile(samples, 0.95) < 25 };
    }),
  );
}
