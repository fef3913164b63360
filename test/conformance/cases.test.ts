// Beside each input in cases/ stands its answers, and what computed them: see docs/development.md.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gmath } from '../support/gmath';

const CASES = join(__dirname, 'cases');

function isClose(actual, expected, tolerance) {
  if (expected.quat)
    return [1, -1].some((sign) =>
      isClose(
        actual,
        expected.quat.map((part) => sign * part),
        tolerance,
      ),
    );
  if (Array.isArray(expected)) {
    return (
      actual?.length === expected.length && expected.every((part, index) => isClose(actual[index], part, tolerance))
    );
  }
  if (typeof expected !== 'number') return actual === expected;
  return typeof actual === 'number' && Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));
}

function agrees(record, expected, tolerance) {
  const isAssumed = record?.assumed !== undefined;
  if (expected === 'unknown') return record?.value === undefined || isAssumed;
  if (expected === 'error') return record?.value === undefined && record?.error !== undefined;
  if (expected === 'ambiguous') return record?.error?.code === 'ambiguous';
  return (
    isAssumed === (expected.assumed !== undefined) && isClose(record?.value, expected.assumed ?? expected, tolerance)
  );
}

function assertAgreement(pairs, tolerance) {
  assert.deepEqual(
    pairs.filter(({ record, expected }) => !agrees(record, expected, tolerance)),
    [],
  );
}

function checkFile(records, reports, { values = {}, comments, problems, tolerance }) {
  assertAgreement(
    Object.entries(values).map(([name, expected]) => ({
      name,
      expected,
      record: records.find((record) => record.name === name),
    })),
    tolerance,
  );
  if (comments) {
    const shown = records.filter(({ kind, value }) => kind === 'comment' && value !== undefined);
    assert.deepEqual(
      shown.map(({ line }) => String(line)),
      Object.keys(comments),
    );
    assertAgreement(
      shown.map((record) => ({ record, expected: comments[record.line] })),
      tolerance,
    );
  }
  if (problems) {
    const found = reports.map(({ line, code }) => [String(line), code]);
    assert.deepEqual(found, Object.entries(problems));
  }
}

function checkPastes({ pastes, tolerance }) {
  const pairs = pastes.map(({ text, from, to, value }) => {
    const frames = [...(from ? ['--from', from] : []), ...(to ? ['--to', to] : [])];
    return { text, expected: value, record: gmath(['convert', '--json', ...frames, '--', text]).records[0] };
  });
  assertAgreement(pairs, tolerance);
}

suite('cases', function () {
  const cases = readdirSync(CASES, { recursive: true })
    .filter((path) => path.endsWith('.json') && !path.endsWith('package.json'))
    .sort()
    .map((name) => ({
      input: name.slice(0, -'.json'.length),
      answers: JSON.parse(readFileSync(join(CASES, name), 'utf8')),
    }));
  let run, check;

  // Starting gmath and compiling a grammar take longer than most cases.
  this.timeout(240_000);
  suiteSetup(() => {
    const inputsWith = (isWanted) => cases.filter(({ answers }) => isWanted(answers)).map(({ input }) => input);
    run = gmath(['run', '--json', '--code', ...inputsWith(({ pastes }) => !pastes)], CASES);
    check = gmath(['check', '--json', ...inputsWith(({ problems }) => problems)], CASES);
    assert.deepEqual([run.status, run.stderr, check.stderr], [0, '', '']);
  });

  for (const { input, answers } of cases) {
    const about = ({ records }) => records.filter(({ file }) => file === input);
    test(input, () => (answers.pastes ? checkPastes(answers) : checkFile(about(run), about(check), answers)));
  }
});
