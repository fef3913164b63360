import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import fc from 'fast-check';
import { rowOfEntry, rowOfLine, rowRecord } from '../../../server/src/cli/rows';
import { editTo, open, shownIn } from '../../support/evaluate';
import { seededRuns } from '../../support/properties';

const FILES = [
  'language/space.gmath',
  'comments/quiet.cpp',
  'what-if/Jump.cs',
  'mistakes/camera.cpp',
  'engines/unreal/flow.cpp',
  'engines/hlsl/flow.hlsl',
  'engines/godot/flow.gd',
  'engines/blender/flow.py',
  'engines/bevy/flow.rs',
  'engines/three/flow.js',
  'comments/leaders.lua',
];

const TYPED = [
  ...['', '7', 'x', ' ', '\n', '\r\n', '    ', '-', '.', ';', '=', '{', '}', '(', ')', '"', '/*', '*/', '//', '#'],
  ...['\n// = 1 + 1\n', '\n# = up\n', '\n// = engine unity\n', '\n#if A\n', '\n#endif\n', '\n#define float int\n'],
];

/** Places are shares of the text's length. An edit types, pastes from elsewhere in the text, or undoes the last one. */
const share = fc.integer({ min: 0, max: 9999 }).map((count) => count / 1e4);
const EDIT = fc.record({
  at: fc.noBias(share),
  removed: fc.constantFrom(0, 0, 1, 3, 40),
  put: fc.oneof(fc.constantFrom(...TYPED), fc.constantFrom(...TYPED), fc.noBias(share), fc.constant(null)),
  /** An editor often asks about part of a version, or skips one. */
  asked: fc.constantFrom(0, 0.5, 1),
});

function edited(versions, { at, removed, put }) {
  const text = versions.at(-1);
  if (put === null) return versions.at(-2) ?? text;
  const offset = Math.floor(at * text.length);
  const typed = typeof put === 'string' ? put : text.slice(put * text.length, put * text.length + 50);
  return text.slice(0, offset) + typed + text.slice(offset + removed);
}

function everything(analysis, part = 1) {
  const span = { start: 0, end: Math.floor(analysis.text.length * part) };
  const findings = [
    ...analysis.entries.within(span).map((entry) => rowOfEntry(analysis, entry)),
    ...(analysis.code?.linesIn(span) ?? []).map((line) => rowOfLine(analysis, line)),
  ];
  return {
    engine: analysis.engine,
    values: findings.map((finding) => finding && [finding.offset, rowRecord(finding)]),
    ...shownIn(analysis, span),
  };
}

suite('after any sequence of edits, the analysis equals a fresh one', () => {
  for (const file of FILES) {
    test(file, async () => {
      const [name, original] = [basename(file), readFileSync(`test/conformance/cases/${file}`, 'utf8')];
      const property = fc.asyncProperty(fc.array(EDIT, { minLength: 1, maxLength: 6 }), async (edits) => {
        const versions = [original];
        const document = open(name, original);
        await document.answer(everything);
        for (const edit of edits) {
          versions.push(edited(versions, edit));
          editTo(document, versions.at(-1));
          if (edit.asked > 0) await document.answer((analysis) => everything(analysis, edit.asked));
        }
        const fresh = open(name, versions.at(-1));
        try {
          assert.deepEqual(await document.answer(everything), await fresh.answer(everything));
        } finally {
          document.dispose();
          fresh.dispose();
        }
      });
      await fc.assert(property, seededRuns(8));
    });
  }
});
