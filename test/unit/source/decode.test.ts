import assert from 'node:assert/strict';
import { decodeText, findEncodingFault } from '../../../server/src/source/decode';

const faultIn = (language, text, encoding = 'latin1') =>
  findEncodingFault(decodeText(Buffer.from(text, encoding)), language);

suite('decoding', () => {
  test('UTF-8 is read with or without a byte order mark, and UTF-16 with one', () => {
    const text = 'größe = 2 # 一😀\r\n';
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()])
      assert.equal(decodeText(bytes), text);
  });

  test('Windows-1252 does no harm in ordinary comments and strings', () => {
    assert.equal(faultIn('cpp', '/* © Café */\nauto s = "é"; // 90°\n// = 1 + 1'), undefined);
  });

  test('anything else is a fault, with its line and its cause', () => {
    assert.match(faultIn('csharp', '// ©\nfloat größe;'), /^line 2 has bytes that are not UTF-8/);
    assert.match(faultIn('python', '\n\n# = sin(90°)'), /^line 3 has bytes that are not UTF-8/);
    assert.match(faultIn('gmath', '2 × 3'), /^line 1 has bytes that are not UTF-8/);
    assert.match(faultIn('lua', 'x = 1\r\n\x1a'), /^line 2 has a Ctrl-Z/);
    assert.match(faultIn('python', '# = 1 + 1', 'utf16le'), /^line 1 has a zero byte/);
  });
});
