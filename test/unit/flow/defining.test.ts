import assert from 'node:assert/strict';
import { ask } from '../../support/evaluate';
import { checkValues, PYTHON, SCRIPT, summarise } from '../../support/flow';

const commentsIn = (text) =>
  ask('a.py', text, (analysis) => analysis.entries.all.map((entry) => summarise(analysis.resultOf(entry).facts[0])));

// Each number is what running the code gives.
suite('flow: code that runs while a class or a function is defined', () => {
  test("a name of Python's class body hides the module's from there on", () =>
    checkValues(PYTHON, 'speed = 1\nclass A:\n  a = speed * 3\n  speed = speed + 1\n  b = speed * 3\nc = A.b + 0', {
      a: { assumed: 3 },
      b: { assumed: 6 },
      c: { assumed: 6 },
    }));

  test('it hides an imported one too', () =>
    checkValues(PYTHON, 'from math import pi\nclass A:\n  pi = 3\n  a = pi * 2', { a: { assumed: 6 } }));

  test('an annotation alone hides nothing', () =>
    checkValues(PYTHON, 'speed = 1\nclass A:\n  speed: float\n  a = speed * 3', { a: { assumed: 3 } }));

  test("methods, inner classes and called functions still see the module's", () =>
    checkValues(
      PYTHON,
      `speed = 1
def triple():
  return speed * 3
class A:
  speed = 2
  a = triple()
  class B:
    b = speed * 4
  def f(self):
    c = speed * 5
    def g(k=speed):
      d = k * 6`,
      { a: { assumed: 3 }, b: { assumed: 4 }, c: { assumed: 5 }, d: { assumed: 6 } },
    ));

  test('a comment sees the same, and no constructor has run yet', async () =>
    assert.deepEqual(
      await commentsIn(`speed = 1
class A:
  # = speed * 3
  speed = 2 # = speed * 3
  def __init__(self):
    self.speed = 9
    # = speed * 4
  # = speed * 5`),
      [{ assumed: 3 }, { assumed: 6 }, { assumed: 4 }, { assumed: 10 }],
    ));

  test("a method's default is the class's value", () =>
    checkValues(
      PYTHON,
      'speed = 1\nclass A:\n  speed = 2\n  def __init__(self):\n    self.speed = 9\n  def f(self, k=speed):\n    a = k * 3',
      { a: { assumed: 6 } },
    ));

  test('so it is in a call', () =>
    checkValues(
      PYTHON,
      'from math import pi\nclass A:\n  pi = 3\n  @staticmethod\n  def f(k=pi):\n    return k * 2\na = A.f()',
      { a: { assumed: 6 } },
    ));

  test("Python's default does not see an earlier parameter", () =>
    checkValues(PYTHON, 'size = 3\ndef f(size=5, k=size):\n  a = k * 2', { a: { assumed: 6 } }));

  test('a name that the class binds twice has no value', () =>
    checkValues(PYTHON, 'class A:\n  x = 1\n  x = 2\n  y = 1\n  y += 1\n  a = y * 2\nb = A.x * 2', {
      a: 'unknown',
      b: 'unknown',
    }));

  test('nor has a variable that the module changes further down', () =>
    checkValues(
      PYTHON,
      `size = 3
sizes = [1, 2]
def twice():
  return size * 2
def f(k=size):
  a = k + 1
class A:
  b = size + 1
  c = twice()
  d = sizes[0] + 1
size = 7
sizes[0] = 5
class B:
  e = size + 1`,
      { a: 'unknown', b: 'unknown', c: 'unknown', d: 'unknown', e: { assumed: 8 } },
    ));

  test("the same in JavaScript's static fields, but not in those of an object", () =>
    checkValues(SCRIPT, 'let size = 3;\nclass A { static a = size + 1; b = size + 1; }\nsize = 7;', {
      a: 'unknown',
      b: { assumed: 8 },
    }));
});
