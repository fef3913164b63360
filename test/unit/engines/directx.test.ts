// Each line of the fixture is a call of the real DirectXMath 3.21, built with g++ for SSE2 without assertions:
// [name, arguments, result, ...what it wrote through pointers]. Matrices are in memory order. null stands for a pointer
// to write through, for no result, and for a number that is not finite.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CONVENTIONS } from '../../../server/src/conventions/engines';
import { directx } from '../../../server/src/engines/directx';
import { float, uint } from '../../../server/src/engines/toolkit';
import { callFunction } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { Refusal } from '../../../server/src/language/problem';
import { NOTHING } from '../../../server/src/language/value';
import { transpose } from '../../../server/src/math/matrix';
import { jsonOf } from '../../support/evaluate';
import { declarations, summarise } from '../../support/flow';
import { valueOf } from '../../support/evaluate';

const TOLERANCE = 2e-4;
const space = directx.hosts[0].names(new Set()).at('DirectX');
const run = (callable, args) => callFunction(callable, args, new Evaluation(CONVENTIONS.directx));
const records = readFileSync('test/unit/engines/fixtures/directx.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function toValue(data, { label, type }) {
  if (data === null) return NOTHING;
  if (!Array.isArray(data)) return label === 'uint' ? uint.of(data) : float.of(data);
  return run(type.braces, data.map(float.of)).value;
}

function inMemory(value) {
  if (value.kind !== 'matrix') return value.kind === 'nothing' ? null : value.value;
  return (value.type.name === 'XMFLOAT3X4' ? value.value : transpose(value.value)).flat();
}

function agree(ours, real) {
  if (Array.isArray(real)) return real.length === ours.length && real.every((item, at) => agree(ours[at], item));
  if (typeof ours !== 'number') return ours === real;
  return real === null ? !Number.isFinite(ours) : Math.abs(ours - real) <= TOLERANCE * Math.max(1, Math.abs(real));
}

/** Nothing where we refuse to give an answer. */
function answerTo(name, args) {
  const { value } = space.find(name);
  if (!args) return [inMemory(value)];
  try {
    const { parameters } = value.value.overloads[0];
    const call = run(
      value.value,
      args.map((data, at) => toValue(data, parameters[at])),
    );
    const writes = [...(call.writes ?? [])].toSorted(([a], [b]) => a - b).map(([, written]) => written);
    return [call.value, ...writes].map(inMemory);
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'wrong-arguments') return undefined;
    throw error;
  }
}

suite('DirectXMath', () => {
  test('every function and constant gives what the real library gave', () => {
    const answered = records
      .map(([name, args, ...real]) => ({ name, args, real, ours: answerTo(name, args) }))
      .filter(({ ours }) => ours);
    assert.deepEqual(
      answered.filter(({ ours, real }) => !agree(ours, real)).map((fault) => JSON.stringify(fault)),
      [],
    );

    const compared = new Set(answered.map(({ name }) => name));
    const usesControl = ({ kind, value }) =>
      kind === 'list' ||
      /control/.test(
        value.overloads?.flatMap(({ parameters, result }) => [...parameters, result].map(({ label }) => label)),
      );
    const missed = space
      .names()
      .filter(
        (name) =>
          !space.find(name).type &&
          !compared.has(name) &&
          !/^[A-Z]+$/.test(name) &&
          !usesControl(space.find(name).value),
      );
    assert.deepEqual(missed, []);
  });

  test('a comparison selects lanes', () => {
    const text = 'engine directx\na = XMVectorSet(1, 5, 3, 7)\nb = XMVectorSet(2, 4, 3, 8)\n';
    assert.deepEqual(jsonOf(`${text}XMVectorSelect(a, b, XMVectorLess(a, b))`), [2, 5, 3, 8]);
    assert.deepEqual(jsonOf(`${text}XMVectorSelect(a, b, XMVectorSelectControl(0, 1, 0, 1))`), [1, 4, 3, 8]);
  });

  test('spheres and boxes give what the real library gave', async () => {
    const source = readFileSync('test/unit/engines/fixtures/collision.cpp', 'utf8');
    const recorded = [...source.matchAll(/ (\w+) = .*\/\/ gave (\S+)$/gm)];
    assert.ok(recorded.length > 10);
    const ours = await declarations({ language: 'cpp', engine: 'directx', path: 'main.cpp' }, source);
    for (const [, name, real] of recorded)
      assert.ok(
        agree(summarise(ours.get(name)), JSON.parse(real)),
        `${name} is ${summarise(ours.get(name))}, not ${real}`,
      );
  });

  test('a stored matrix is indexed by row, then column', () => {
    valueOf(`engine directx\nXMFLOAT4X4(${Array.from({ length: 16 }, (_, at) => at)})[3, 1] => 13`);
  });
});
