import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { folderWith } from '../support/gmath';
import { inTurn, median, megabytes, ms, percentile, repeat, spread, timeAwaiting } from './measure';
import { withServer } from './server';
import { glmSource, plainSource, unityProject } from './sources';
import { typingIn } from './typing';

const FRAME_MILLISECONDS = 16;

function openGlm(server, lines, header = '') {
  const text = (header && '#include "loader.h"\n') + glmSource(lines);
  return typingIn(server.open(join(folderWith({ 'loader.h': header }), 'steps.cpp'), 'cpp', text), text);
}

export async function keystroke() {
  const macros = Array.from({ length: 5000 }, (_, number) => `#define GL_ENUM_${number} ${number}\n`).join('');
  const [small, large, loaded] = await inTurn([[1000], [10_000], [1000, macros]], ([lines, header]) =>
    withServer(async (server) => {
      const { typeDigit, typeBrace } = await openGlm(server, lines, header);
      await server.diagnostics();
      return {
        digit: await repeat(200, typeDigit),
        brace: (await repeat(24, typeBrace)).filter((_, round) => round % 2 === 0),
        empty: await repeat(200, server.ping),
      };
    }),
  );
  const row = (lines, { digit, brace, empty }, limit) => ({
    work: `Keystroke to fresh hints, in ${lines}`,
    ours: spread(digit),
    beside: `typing \`{\` ${ms(median(brace))}; empty request ${ms(median(empty))}`,
    target: `p95 ${limit} ms`,
    isMet: percentile(digit, 0.95) < limit,
  });
  return [
    row('1,000 lines', small, FRAME_MILLISECONDS),
    row('10,000 lines', large, 25),
    row('1,000 lines below a header of 5,000 macros', loaded, FRAME_MILLISECONDS),
  ];
}

export function unrelated() {
  return withServer(async (server) => {
    const file = server.open(join(folderWith({}), 'table.cpp'), 'cpp', plainSource(10_000));
    await server.diagnostics();
    const samples = await repeat(100, (round) => {
      file.replace({ line: 5002, character: 0 }, round % 2, round % 2 === 0 ? ' ' : '');
      return file.hintsAround(5002);
    });
    const grammars = (await server.inspect()).files.filter((path) => path.endsWith('.wasm')).length;
    const ours = `${spread(samples)}; ${grammars} grammars`;
    return [{ work: 'Keystroke in 10,000 unrelated lines', ours, target: 'no grammar', isMet: grammars === 0 }];
  });
}

export function firstHover() {
  const files = unityProject(5000);
  const folder = folderWith(files);
  return withServer(async (server) => {
    const notes = server.open(join(folder, 'notes.gmath'), 'gmath', '1');
    const quiet = server.open(join(folder, 'Assets/Quiet.cs'), 'csharp', 'class Quiet { }\n// = 6 * 7');
    await quiet.hintsAround(0);
    await server.diagnostics();
    const atStart = (await server.inspect()).files.filter((path) => path.endsWith('.cs')).length;

    const player = server.open(join(folder, 'Assets/Player.cs'), 'csharp', files['Assets/Player.cs']);
    let hover;
    const waiting = timeAwaiting(async () => (hover = await player.hover({ line: 6, character: 15 })));
    const keystrokes = [];
    while (hover === undefined) {
      notes.replace({ line: 0, character: 0 }, 1, String(keystrokes.length % 10));
      keystrokes.push(await timeAwaiting(() => notes.hintsAround(0)));
    }
    assert.match(hover.contents.value, /36\\?\.75/);
    return [
      {
        work: 'First hover into a project of 5,000 files',
        ours: `${ms(await waiting)}; ${atStart} files read before`,
        beside: `keystrokes meanwhile ${spread(keystrokes)}`,
        target: 'no scan before; p95 16 ms',
        isMet: atStart === 0 && percentile(keystrokes, 0.95) <= FRAME_MILLISECONDS,
      },
    ];
  });
}

export function runaway() {
  const runaways = Array.from({ length: 200 }, (_, line) => `f(n) = n < 1 ? ${line} : f(n - 1) + f(n - 1)\nf(60)`);
  const everyday = Array.from({ length: 200 }, (_, line) => `${line} * 2`);
  return withServer(async (server) => {
    const file = server.open(join(folderWith({}), 'runaway.gmath'), 'gmath', [...runaways, ...everyday].join('\n'));
    await file.hintsAround(500);
    // Each pause is long enough for the search for problems to have begun.
    const samples = [];
    for (let round = 0; round < 10; round++) {
      await delay(400 + 17 * round);
      file.replace({ line: 500, character: 0 }, 1, String(round));
      samples.push(await timeAwaiting(() => file.hintsAround(500)));
    }
    return [{ work: 'Keystroke below 200 runaway statements', ours: spread(samples) }];
  });
}

/** What a garbage collection leaves may differ by this much from one reading to the next. */
const FLAT_BYTES = 2e6;

export function memory() {
  return withServer(async (server) => {
    const { typeDigit } = await openGlm(server, 10_000);
    await server.diagnostics();
    const { resident } = await server.inspect();
    const growth = async (work, count, step) => {
      for (let round = 0; round < count / 10; round++) await step(round);
      const before = await server.inspect();
      for (let round = 0; round < count; round++) await step(round);
      const after = await server.inspect();
      return {
        work,
        ours: `holds ${megabytes(before.held)}, then ${megabytes(after.held)}`,
        beside: `resident ${megabytes(before.resident)}, then ${megabytes(after.resident)}`,
        target: 'flat; under 200 MB',
        isMet: after.held - before.held < FLAT_BYTES && after.resident < 200e6,
      };
    };
    const [folder, text] = [folderWith({}), glmSource(400)];
    return [
      {
        work: 'Memory with 10,000 lines open',
        ours: `resident ${megabytes(resident)}`,
        target: 'under 200 MB',
        isMet: resident < 200e6,
      },
      await growth('Memory over 4,000 edits of them', 4000, (round) => typeDigit(round, 10)),
      await growth('Memory over 500 opens and closes', 500, async (round) => {
        const file = server.open(join(folder, `file${round}.cpp`), 'cpp', text);
        assert.ok((await file.hintsAround(0, 10)).length > 0);
        await file.close();
      }),
    ];
  });
}
