import assert from 'node:assert/strict';
import { oneLine } from '../../../server/src/language/one-line';

suite('text on one line', () => {
  test('a break and the blanks around it become a space, and other blanks stay', () => {
    assert.equal(oneLine('a  \r\n\t\n b \t c\rd  '), 'a b \t c d  ');
  });
});
