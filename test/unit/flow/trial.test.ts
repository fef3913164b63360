import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import * as THREE from 'three';
import { Trial } from '../../../server/src/flow/trial';
import { MAX_SEARCH_STEPS } from '../../../server/src/flow/trial/attempts';
import { toJson } from '../../../server/src/language/display/json';
import { booleanValue, numberValue, vectorValue, type Value } from '../../../server/src/language/value';
import { ask, CPP, CSHARP, SCRIPT, summarise, type Host } from '../../support/flow';

function tryAt<T>(host: Host, body: string, use: (trial: Trial, text: string) => T): Promise<T> {
  return ask(host, body, (code, text) => use(Trial.at(code, text.indexOf('/*here*/'))!, text));
}

const startsOf = (trial: Trial) =>
  new Map(trial.inputs().flatMap(({ name, start }) => (start ? [[name, start] as const] : [])));

/** Gains the steps of each run from now on. */
function costsOfRuns({ code: { sites } }: Trial): number[] {
  const runFunction = sites.runFunction.bind(sites);
  const costs: number[] = [];
  sites.runFunction = (...parts) => {
    const frame = runFunction(...parts);
    costs.push(frame.run.budget.spent);
    return frame;
  };
  return costs;
}

const CONTROLLER = `class Main : MonoBehaviour {
  [SerializeField] float speed = 4;
  float travelled;
  void Update() { /*here*/
    float step = Input.GetAxis("Vertical") * speed * Time.deltaTime;
    if (Input.GetKey(KeyCode.LeftShift)) { step *= 2; }
    transform.position += transform.forward * step;
    travelled += step;
    Physics.SyncTransforms();
  }
}`;

suite('flow: trying a function', () => {
  test('lists its inputs, with one pose for the object', async () => {
    const inputs = await tryAt(CSHARP, CONTROLLER, (trial) => trial.inputs());
    assert.deepEqual(inputs.map(({ name, role }) => (role ? `${name}: ${role}` : name)).sort(), [
      'Input.GetAxis("Vertical")',
      'Input.GetKey(KeyCode.LeftShift)',
      'Time.deltaTime: frameTime',
      'speed',
      'transform: pose',
      'travelled',
    ]);
    assert.deepEqual(
      ['speed', 'travelled'].map((key) => toJson(inputs.find(({ name }) => name === key)!.start!)),
      [4, 0],
    );
  });

  test('feeds what it wrote into the next frame, and owns up to what it skipped', async () => {
    const { values, last, untaken } = await tryAt(CSHARP, CONTROLLER, (trial, text) => {
      let values = new Map([
        ...startsOf(trial),
        ['Time.deltaTime', numberValue(0.25)],
        ['Input.GetAxis("Vertical")', numberValue(1)],
      ]);
      let last = trial.run(values);
      for (let frame = 0; frame < 3; frame++) ({ values } = (last = trial.run(values)).next());
      return { values, last, untaken: last.at(new Map()).untaken.map(({ start, end }) => text.slice(start, end)) };
    });
    const pose = values.get('transform');
    assert.deepEqual(pose?.kind === 'transform' && pose.value.translation, [0, 1, 3]);
    assert.equal(toJson(values.get('travelled')!), 3);
    assert.deepEqual(
      last.skipped.map(({ text }) => text),
      ['Physics.SyncTransforms()'],
    );
    assert.deepEqual(untaken, ['{ step *= 2; }']);
  });

  test('gives each turn of a loop, the return that fired, the first NaN, and parameters by reference', async () => {
    const body = `float f(int n, float x, float& sum) { /*here*/
      for (int i = 0; i < n; i++) { float term = x * i; sum += term; }
#ifdef SAFE
      return 0;
#endif
      if (x > 5) return 1;
      return 1 + glm::sqrt(-x);
    }`;
    const values = new Map<string, Value>([
      ['n', numberValue(3)],
      ['x', numberValue(2)],
      ['sum', numberValue(1)],
    ]);
    const seen = await tryAt(CPP, body, (trial, text) => {
      const toggle = trial.inputs().find(({ name }) => name.startsWith('#if'))?.name ?? '';
      const run = trial.run(new Map([...values, [toggle, booleanValue(false)]]));
      const terms = run.lines.filter(({ target, isTaken }) => isTaken && target?.name === 'term');
      return {
        terms: terms.map(({ iterations, trace }) => [iterations, summarise(trace.fact)]),
        texts: [run.returned, run.firstNonFinite?.trace.span].map((span) => span && text.slice(span.start, span.end)),
        written: [...run.next().values].map(([key, value]) => [key, toJson(value)]).filter(([key]) => key === 'sum'),
      };
    });
    assert.deepEqual(seen, {
      terms: [
        [[0], { assumed: 0 }],
        [[1], { assumed: 2 }],
        [[2], { assumed: 4 }],
      ],
      texts: ['return 1 + glm::sqrt(-x);', 'glm::sqrt(-x)'],
      written: [['sum', 7]],
    });
  });

  test('the search for inputs keeps within its steps, however many flags guard a costly function', async () => {
    const flags = Array.from({ length: 40 }, (_, index) => `flag${index}`);
    const guards = flags.map((flag, index) => `if (${index % 2 ? '!' : ''}${flag}) return 0;`);
    const body = `float f(float x, ${flags.map((flag) => `bool ${flag}`).join(', ')}) { /*here*/
      float sum = 0;
      for (int i = 0; i < 900; i++) sum += x * i * x + x * x * x;
      ${guards.join('\n')}
      return sum;
    }`;
    const { names, costs } = await tryAt(CPP, body, (trial) => {
      const costs = costsOfRuns(trial);
      return { names: [...startsOf(trial).keys()], costs };
    });
    assert.deepEqual(names, ['x', ...flags]);
    const steps = costs.reduce((sum, cost) => sum + cost);
    assert.ok(steps <= MAX_SEARCH_STEPS + Math.max(...costs), `${costs.length} runs took ${steps} steps`);
  });

  test('a function is run once while a header is awaited, and not again for what the search has just run', async () => {
    const body = '#include "tuning.h"\nfloat f(float x) { /*here*/ return x * GAIN; }';
    const rounds: number[][] = [];
    const question = (code, text) => {
      const trial = Trial.at(code, text.indexOf('/*here*/'))!;
      const costs = costsOfRuns(trial);
      const starts = startsOf(trial);
      const searched = costs.length;
      trial.run(starts);
      rounds.push([searched, costs.length - searched]);
    };
    await ask(CPP, body, question, { 'tuning.h': 'const float GAIN = 2;' });
    // With the header, one run finds x and one tries its value.
    assert.deepEqual([rounds[0][0], rounds.at(-1)], [1, [2, 0]]);
  });

  test('120 frames of a three.js follower equal the same code really run', async () => {
    const body = `class Follower {
      constructor() { this.at = new THREE.Vector3(0, 5, 0); this.velocity = new THREE.Vector3(); this.stiffness = 8; }
      update(target, dt) { /*here*/
        const pull = target.clone().sub(this.at).multiplyScalar(this.stiffness);
        this.velocity.addScaledVector(pull, dt).multiplyScalar(Math.exp(-2 * dt));
        if (this.velocity.length() > 3) this.velocity.setLength(3);
        this.at.addScaledVector(this.velocity, dt);
      }
    }`;
    const real = runInNewContext(`${body}; new Follower()`, { THREE });
    for (let frame = 0; frame < 120; frame++) real.update(new THREE.Vector3(4, 1, -2), 1 / 60);
    const at = await tryAt(SCRIPT, body, (trial) => {
      let values = new Map([...startsOf(trial), ['target', vectorValue([4, 1, -2])]]);
      for (let frame = 0; frame < 120; frame++) ({ values } = trial.run(values).next());
      return toJson(values.get('at')!) as number[];
    });
    assert.ok(new THREE.Vector3(...at).distanceTo(real.at) < 1e-12, `${at} is not ${real.at.toArray()}`);
  });
});
