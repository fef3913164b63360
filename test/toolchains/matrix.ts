// Writes every conversion, paste, quick fix and drag into the file around it, and has a real toolchain run that file.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { CACHE } from '../../scripts/support/paths.mjs';
import { findProblems } from '../../server/src/features/problems';
import { DEFAULT_SETTINGS } from '../../server/src/protocol/settings';
import { applied, offerIn } from '../support/convert';
import { applyEdits, ask } from '../support/evaluate';
import { dragged } from '../support/scene';
import { errorOf, rowsOf } from '../support/written-code';
import { changeAxes, CLIPBOARDS } from './clipboards';

/** Five digits of an angle, as in 1.0472, are taken to mean the round number that they are near. */
const TOLERANCE = 2e-5;

/** The groups of Convert… whose rows must keep the value. The others reinterpret it, and need only compile. */
const KEEPS_VALUE = /^(?:Write as|Value)$/;

/**
 * A toolchain has:
 * - `file`, a file's name, and `heads`, the ways in which a file may import the engine. Each is `[head, rename]`, where
 *   `rename` turns a body into one that works under that head.
 * - `wrap(body)`, a function called `run` whose body sets `r` and then shows it.
 * - `run(head, functions, folder)`, which gives the numbers that each function shows: the rows of a 4×4 matrix for a
 *   rotation or transform, and else its components.
 * - Bodies with a cursor: `values`, to convert to every form; `commands`, with a command and what `r` must then equal;
 *   `gaps`, with the kind of value to paste there; `mistakes`, with what they mean; `drags`, with a gesture too.
 * - `axes` and `unitsPerMetre`, where they are not those of the clipboards.
 */
export async function runMatrix(toolchain) {
  const counts = { conversions: 0, pastes: 0, fixes: 0, drags: 0 };
  const [failures, programs] = [[], []];
  for (const [head, rename = (body) => body] of toolchain.heads) {
    const fileOf = (body) => head + toolchain.wrap(rename(body));
    const reference = (body) => {
      const program = { text: fileOf(body).replaceAll('‸', '') };
      programs.push(program);
      return program;
    };
    const context = { toolchain, fileOf, reference, fail: (why) => failures.push(why) };
    for (const [kind, write] of Object.entries(WRITERS)) {
      for await (const program of write(context)) {
        counts[kind]++;
        programs.push(program);
      }
    }
  }
  runAll(toolchain, programs);
  for (const { text, shown, expected } of programs) {
    const wanted = Array.isArray(expected) ? expected : expected?.shown;
    if (wanted && !(errorOf(shown.slice(0, wanted.length), wanted) < TOLERANCE))
      failures.push(`${text}\ngives ${shown}, not ${wanted}`);
  }
  return { counts, failures };
}

const replacing = (offer) => (offer.choices ?? []).filter(({ action }) => action === 'replace');

const WRITERS = {
  async *conversions({ toolchain: { file, values, commands }, fileOf, reference, fail }) {
    for (const body of values) {
      const [marked, original] = [fileOf(body), reference(body)];
      for (const goal of ['any', 'quaternion', 'euler', 'value']) {
        const choices = replacing(await offerIn(file, marked, goal));
        if (choices.length === 0 && (goal === 'quaternion' || goal === 'euler'))
          fail(`${goal} does not rewrite\n${marked}`);
        for (const choice of choices) {
          const keepsValue = goal !== 'any' || KEEPS_VALUE.test(choice.group);
          yield { text: applied(marked, choice), expected: keepsValue ? original : undefined };
        }
      }
    }
    for (const [body, goal, meant] of commands) {
      const marked = fileOf(body);
      const [choice] = replacing(await offerIn(file, marked, goal));
      if (choice) yield { text: applied(marked, choice), expected: reference(meant ?? body) };
      else fail(`${goal} does not rewrite\n${marked}`);
      for (const other of replacing(await offerIn(file, marked, 'any'))) yield { text: applied(marked, other) };
    }
  },

  async *pastes({ toolchain, fileOf, fail }) {
    for (const [kind, body] of toolchain.gaps) {
      const marked = fileOf(body);
      for (const { text, fits, value } of CLIPBOARDS) {
        const choices = replacing(await offerIn(toolchain.file, marked, 'code', { text }));
        if (fits.includes(kind) && choices.length !== 1)
          fail(`${choices.length} ways to paste ${text} into\n${marked}`);
        const expected = fits.includes(kind) ? partOf(value, kind, toolchain) : undefined;
        for (const choice of choices) yield { text: applied(marked, choice), expected };
      }
    }
  },

  async *fixes({ toolchain: { file, mistakes }, fileOf, reference, fail }) {
    for (const [body, meant] of mistakes) {
      const text = fileOf(body);
      const problems = await ask(file, text, (analysis) =>
        findProblems(analysis, { start: 0, end: text.length }, DEFAULT_SETTINGS),
      );
      const fix = problems.find((problem) => problem.fix)?.fix;
      if (fix) yield { text: applyEdits(text, fix.edits), expected: reference(meant) };
      else fail(`There is no fix in\n${text}`);
    }
  },

  async *drags({ toolchain: { file, drags }, fileOf, reference }) {
    for (const [body, kind, label, gesture, meant] of drags) {
      yield { text: await dragged(fileOf(body), kind, label, gesture, file), expected: reference(meant) };
    }
  },
};

export const turnBy = (degrees) => ({ by: [(degrees * Math.PI) / 180], step: Math.PI / 36 });
export const moveBy = (...by) => ({ by, step: 0.5 });

function partOf(value, kind, { axes = new Matrix4(), unitsPerMetre = 1 }) {
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  changeAxes(axes, value).decompose(position, rotation, scale);
  position.multiplyScalar(unitsPerMetre);
  if (kind === 'position' || kind === 'scale') return { position, scale }[kind].toArray();
  const matrix = new Matrix4();
  return rowsOf(
    kind === 'rotation' ? matrix.makeRotationFromQuaternion(rotation) : matrix.compose(position, rotation, scale),
  ).flat();
}

/** Files whose imports have come out the same are run as one, each with a function of its own. */
function runAll(toolchain, programs) {
  const opening = toolchain.wrap('\0').split('\0')[0];
  const byHead = new Map();
  for (const program of programs) {
    const start = program.text.lastIndexOf(opening);
    const [head, body] = [program.text.slice(0, start), program.text.slice(start)];
    const bodies = byHead.get(head) ?? byHead.set(head, new Map()).get(head);
    bodies.set(body, [...(bodies.get(body) ?? []), program]);
  }
  mkdirSync(CACHE, { recursive: true });
  for (const [head, bodies] of byHead) {
    const folder = mkdtempSync(join(CACHE, 'written-'));
    const functions = [...bodies.keys()].map((body, index) => body.replace(/\brun\b/, `run${index}`));
    const lines = toolchain
      .run(head, functions, folder)
      .split('\n')
      .filter((line) => line.startsWith('r: '));
    [...bodies.values()].forEach((same, index) => {
      for (const program of same) program.shown = (lines[index] ?? '').slice(3).trim().split(/\s+/).map(Number);
    });
    // The folder stays after a failure to compile, whose message points into it.
    rmSync(folder, { recursive: true });
  }
}
