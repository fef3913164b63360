import assert from 'node:assert/strict';
import { acrossEdit, findByLine, lineOf } from '../../../client/src/panel/relocate';

const placeIn = (marked) => ({ uri: '', start: marked.indexOf('['), end: marked.indexOf(']') - 1 });
const unmarked = (marked) => marked.replace(/[[\]]/g, '');

/** The place in brackets must go where `after` has its brackets, or be gone if it has none. */
function checkReplaced(before, after) {
  for (const lineBreak of ['\n', '\r\n']) {
    const [from, to] = [before, after].map((text) => text.replaceAll('\n', lineBreak));
    const whole = { rangeOffset: 0, rangeLength: unmarked(from).length, text: unmarked(to) };
    const moved = acrossEdit(unmarked(from), unmarked(to), [whole])(placeIn(from));
    assert.deepEqual(moved, to.includes('[') ? placeIn(to) : undefined);
  }
}

suite('panel: places across a replacement of whole lines', () => {
  test('a line that is the same is found between lines that changed', () => {
    checkReplaced('z = 5\na = 1\n[]b = 2\nc = 30', 'a = 1\n[]b = 2\nc = 3\n');
    checkReplaced('x\nb = 2\ny\nb = [2]\nz', 'new\nx\nb = 2\ny\nb = [2]\nzz');
  });

  test('a line that changed too is found by its likeness', () => {
    checkReplaced('// = zed = 5\n// = []aim = (1.5, 2)\n', '// = []aim = (3, 2)\n');
    checkReplaced('{\nvar aim = [cross(a, b)];\n}', '{\n    var aim = [cross(a, b)];\n}');
    checkReplaced('a\n[]last = (1, 20)', 'b\nb\n[]last = (1, 2)');
  });

  test('a line that moved is followed', () => {
    checkReplaced('[]a = 1\nb = 2\nc = 3\n', 'b = 2\nc = 3\n[]a = 1\n');
  });

  test('a place does not pass to a neighbour when its line is gone', () => {
    checkReplaced('[]z = (5, 5)\na = (1, 3)\n', 'a = (1, 2)\n');
    checkReplaced('a = 1\n[]speed = 2\nc = 3\n', 'a = 1\nsomething(else)\nc = 3\n');
  });

  test('a selection of several lines keeps those that remain', () => {
    checkReplaced('a = 1\n[gone(far, away)\nb = 2\nc = 3]\nd', 'a = 1\n[b = 2\nc = 3]\ne');
  });

  test('a saved pin is found by its line in a file that has changed, or not at all', () => {
    const before = 'a = 1\n  []b = 2\n';
    const find = (text) => findByLine(unmarked(text), placeIn(before), lineOf(unmarked(before), placeIn(before)));
    for (const after of [before, 'new = 0\r\na = 1\r\n  []b = 2']) assert.deepEqual(find(after), placeIn(after));
    assert.equal(find('a = 1\n  c = 3\n'), undefined);
  });
});
