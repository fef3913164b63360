import assert from 'node:assert/strict';
import { blender } from './engines/blender';
import { glam } from './engines/glam';
import { glm, glmCore } from './engines/glm';
import { godot } from './engines/godot';
import { numerics } from './engines/numerics';
import { three } from './engines/three';
import { runMatrix } from './matrix';

const TOOLCHAINS = { three, glm, 'glm-core': glmCore, godot, numerics, glam, blender };

/** The others need a program that the tests do not install, and run where TOOLCHAINS names them. */
const chosen = process.env.TOOLCHAINS?.split(',') ?? ['three', 'glm', 'glm-core'];

suite('written code, in its file, under the real toolchain', () => {
  for (const name of chosen) {
    test(name, async () => {
      const toolchain = TOOLCHAINS[name];
      assert.ok(toolchain, `${name} is none of ${Object.keys(TOOLCHAINS).join(', ')}.`);
      const { counts, failures } = await runMatrix({ ...toolchain, prepared: await toolchain.prepare?.() });
      console.log(
        `\n  ${name}: ${Object.entries(counts)
          .map(([kind, count]) => `${count} ${kind}`)
          .join(', ')}`,
      );
      assert.equal(failures.length, 0, failures.join('\n\n'));
    }).timeout(600_000);
  }
});
