import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { decodeText } from '../../../server/src/source/decode';

const wide = (text) => [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()];

suite('decoding', () => {
  test('UTF-16 without a BOM is text, whichever bytes of it are zero', () => {
    for (const text of [
      '1+1',
      '# 一\n1 + 1',
      '一一一一一 = 1',
      'Ā = 2\u3000# 😀',
      `# ${'这是一个很长的注释'.repeat(5)}\nx = 1\n`,
      `${'1 '.repeat(1023)}#😀`,
    ])
      for (const bytes of wide(text)) assert.equal(decodeText(bytes), text);
  });

  test('binary files are refused', () => {
    for (const bytes of [
      readFileSync('media/icon.png'),
      gzipSync('x = 1\n'.repeat(100)),
      Buffer.alloc(64),
      Buffer.from(Uint16Array.from({ length: 200 }, (_, index) => index + 1).buffer),
      Buffer.from(Float32Array.of(1, 2.5, 10, 40).buffer),
      Buffer.from('first name\0second name\0third\0'),
      Buffer.from('1 + 1\0'),
    ])
      assert.equal(decodeText(bytes), undefined, bytes.toString('hex', 0, 16));
  });

  test('Ctrl-Z is dropped at the end, and only there', () => {
    const text = 'x = 1\r\n';
    const marked = ['\x1a', '\x1a\x1a', '\x1a\r\n'].flatMap((end) => [Buffer.from(text + end), ...wide(text + end)]);
    for (const bytes of [...marked, ...wide(text).map((each) => Buffer.concat([each, Buffer.of(0x1a)]))])
      assert.equal(decodeText(bytes), text);
    assert.equal(decodeText(Buffer.from('1\x1a2')), '1\x1a2');
  });
});
