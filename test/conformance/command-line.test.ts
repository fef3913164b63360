import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CLI, folderWith, gmath } from '../support/gmath';

suite('gmath', () => {
  test('eval prints the value, also of an expression that starts with a minus', () => {
    assert.equal(gmath(['eval', 'normalize(3,4)']).stdout, '(0.6, 0.8)\n');
    assert.equal(gmath(['eval', '-2^2']).stdout, '-4\n');
    assert.deepEqual(gmath(['eval', '--json', '--engine', 'unreal', '--', 'v = forward / 0']).records, [
      {
        kind: 'comment',
        name: 'v',
        type: 'vec3',
        value: ['Infinity', 'NaN', 'NaN'],
        display: '(inf, NaN, NaN)',
        engine: 'unreal',
      },
    ]);
  });

  test('a failed check keeps its value and exits with 1', () => {
    const { status, records } = gmath(['eval', '--json', '1 + 1 => 3']);
    assert.deepEqual([status, records[0].value, records[0].error.code], [1, 2, 'check-failed']);
  });

  test('wrong usage exits with 2 and names the cause', () => {
    for (const [args, cause] of [
      [[], /Name a command/],
      [['evl', '1'], /Did you mean eval/],
      [['eval'], /Give an expression/],
      [['eval', '--engine', 'unty', '1'], /Did you mean unity/],
      [['eval', '--colour', '1'], /--colour/],
      [['check', '--code', '.'], /takes no --code/],
      [['run', 'absent.gmath'], /absent.gmath: no such file/],
    ]) {
      const { status, stderr } = gmath(args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });

  test('check prints for people and for GitHub', () => {
    const folder = folderWith({ 'a,b.gmath': '1\n  2 + gone_' });
    const { status, stdout } = gmath(['check', 'a,b.gmath'], folder);
    assert.equal(status, 1);
    assert.match(stdout, /^a,b\.gmath:2:7: error: Nothing is called gone_ here\..* \[unknown-name\]\n$/);
    assert.match(
      gmath(['check', '--format', 'github', '.'], folder).stdout,
      /^::error file=a%2Cb\.gmath,line=2,col=7,title=unknown-name::Nothing/,
    );
  });

  test('files give the same results however they were saved', () => {
    const text = 'größe = 2 × 3\n(größe, 0) • (1, 1)';
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const folder = folderWith({
      'bom.gmath': `\ufeff${text.replace('\n', '\r\n')}`,
      'cr.gmath': text.replace('\n', '\r'),
      'little.gmath': wide,
      'big.gmath': Buffer.from(wide).swap16(),
    });
    const results = gmath(['run', '--json', folder]).records.map(({ line, name, value }) => [line, name, value]);
    assert.deepEqual(
      results,
      Array(4)
        .fill([
          [1, 'größe', 6],
          [2, undefined, 6],
        ])
        .flat(),
    );
  });

  test('a file in another encoding is named with the cause, unless only its remarks are affected', () => {
    const folder = folderWith({
      'remark.cs': Buffer.from('// © Café\n// = 1 + 1', 'latin1'),
      'unmarked.gmath': Buffer.from('1 + 1', 'utf16le'),
      'windows.gmath': Buffer.from('1\n2 × 3', 'latin1'),
    });
    const { status, records, stderr } = gmath(['run', '--json', '.'], folder);
    assert.deepEqual([status, records.map(({ file, value }) => [file, value])], [2, [['remark.cs', 2]]]);
    assert.match(stderr, /unmarked\.gmath: Not read: line 1 has a zero byte.*UTF-16 without a byte order mark/);
    assert.match(stderr, /windows\.gmath: Not read: line 2 has bytes that are not UTF-8.*Save it as plain UTF-8/);
  });

  test('a folder is walked past loops, binary files and what is ignored', () => {
    const sum = '// = 1 + 1';
    const folder = folderWith({
      '.gitignore': 'build/\n*.gen.cs',
      'src/a.cs': sum,
      'src/b.gen.cs': sum,
      'src/video.ts': Buffer.from([0x47, 0, 0, 1, 0, 0, 0xff, 0]),
      'build/c.cs': sum,
      'node_modules/d.js': sum,
    });
    symlinkSync(folder, join(folder, 'src', 'loop'), 'junction');
    const { status, records } = gmath(['run', '--json', '.'], folder);
    assert.deepEqual([status, records.map(({ file }) => file)], [0, [`src${sep}a.cs`]]);
  });

  test('a .gitignore leaves out what git 2.39 does, in any encoding', () => {
    const sheets = { 'a.gmath': '1', 'b.gmath': '1' };
    const folder = folderWith(
      Object.fromEntries(
        Object.entries({
          marked: '\ufeffa.gmath\r\n',
          wide: Buffer.from('\ufeffa.gmath\r\nb.gmath\r\n', 'utf16le'),
          appended: Buffer.concat([Buffer.from('a.gmath\n'), Buffer.from('b.gmath\r\n', 'utf16le')]),
          star: Buffer.from('*.obj\r\n', 'utf16le'),
        }).flatMap(([name, rules]) =>
          Object.entries({ ...sheets, '.gitignore': rules }).map(([file, text]) => [`${name}/${file}`, text]),
        ),
      ),
    );
    assert.deepEqual(
      gmath(['run', '--json', '.'], folder).records.map(({ file }) => file.replace(sep, '/')),
      ['appended/b.gmath', 'marked/b.gmath', 'wide/a.gmath', 'wide/b.gmath'],
    );
  });

  test('a bug costs one file, and the line of progress is wiped before it is named', () => {
    const folder = folderWith({
      'a.gmath': '1',
      'b.gmath': '2',
      'c.gmath': '3',
      'bug.cjs': `const { stringify } = JSON;
        JSON.stringify = (record) => { if (record.file === 'b.gmath') throw new TypeError('planted'); return stringify(record); };`,
      'terminal.cjs': 'process.stderr.isTTY = true;',
    });
    const sheets = ['a.gmath', 'b.gmath', 'c.gmath'];
    const run = (...preloads) =>
      spawnSync(process.execPath, [...preloads.map((file) => `--require=./${file}`), CLI, 'run', '--json', ...sheets], {
        cwd: folder,
        encoding: 'utf8',
      });
    const complaint = 'gmath: b.gmath: A bug in gmath stopped the work on this file: TypeError: planted\n';
    const { status, stdout, stderr } = run('bug.cjs');
    assert.deepEqual([status, stdout.match(/\w\.gmath/g), stderr], [2, ['a.gmath', 'c.gmath'], complaint]);
    const progress = (file) => `File ${file} of 3\r\x1b[K`;
    assert.equal(run('bug.cjs', 'terminal.cjs').stderr, progress(1) + progress(2) + complaint + progress(3));
  });

  test("a user's text cannot steer the terminal", () => {
    const { stdout } = gmath(['run', '.'], folderWith({ 'a.gmath': '"\x1b[2J"' }));
    assert.equal(stdout, 'a.gmath:1: "\ufffd[2J"  → "\ufffd[2J"\n');
  });
});
