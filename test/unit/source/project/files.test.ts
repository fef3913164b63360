import assert from 'node:assert/strict';
import type { HostLanguage } from '../../../../server/src/conventions/languages';
import { HostParser } from '../../../../server/src/source/host/parser';
import { ProjectFiles, type Found } from '../../../../server/src/source/project/files';
import { ROOT, testWorkspace } from '../../../support/host';
import { spellStatements } from '../../../support/spell-host';

const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, '']));
const paths = (found: Found) =>
  found === 'ambiguous' ? found : found.map((uri) => decodeURIComponent(uri.slice(ROOT.length))).join(' ');

function finds(language: HostLanguage, from: string, files: Record<string, string>, expected: Record<string, string>) {
  for (const [source, path] of Object.entries(expected)) {
    test(`${source} from ${from} is ${path || 'not found'}`, async () => {
      assert.equal(paths(await new ProjectFiles(testWorkspace(files)).findImport(ROOT + from, language, source)), path);
    });
  }
}

suite('the project', () => {
  const cpp = empty(
    '.git/HEAD',
    'src/a.cpp',
    'src/near.h',
    'far/near.h',
    'my include/game/tuning.h',
    'x/twice.h',
    'y/twice.h',
    'third_party/lib.h',
    'made/made.h',
    'libs/glm/glm.hpp',
    'x/math.h',
  );
  finds(
    'cpp',
    'src/a.cpp',
    { ...cpp, '.gitignore': 'made/\n' },
    {
      'near.h': 'src/near.h',
      '..\\far\\near.h': 'far/near.h',
      'game/tuning.h': 'my include/game/tuning.h',
      'twice.h': 'ambiguous',
      'lib.h': '',
      'made.h': '',
      'glm/glm.hpp': '',
      'math.h': '',
    },
  );
  finds('typescript', 'src/a.ts', empty('src/b.ts', 'src/c/index.js', 'src/d.ts', 'src/d.js', 'src/three.js'), {
    './b.js': 'src/b.ts',
    './b': 'src/b.ts',
    './c': 'src/c/index.js',
    './d': 'ambiguous',
    three: '',
  });
  finds(
    'python',
    'addon/ops/a.py',
    empty('addon/__init__.py', 'addon/ops/__init__.py', 'addon/tools.py', 'addon/ops/math.py'),
    {
      '..tools': 'addon/tools.py',
      'addon.tools': 'addon/tools.py',
      '.': 'addon/ops/__init__.py',
      math: '',
    },
  );
  finds(
    'rust',
    'src/player/mod.rs',
    empty('Cargo.toml', 'src/main.rs', 'src/tuning.rs', 'src/player/mod.rs', 'src/player/jump.rs'),
    {
      'crate.tuning': 'src/tuning.rs',
      'super.tuning': 'src/tuning.rs',
      'self.jump': 'src/player/jump.rs',
      crate: 'src/main.rs',
      'bevy.prelude': '',
    },
  );
  const godot = {
    'project.godot': '[autoload]\n\nGame="*res://game.gd"\n\n[input]\nOther="*res://game.gd"\n',
    'game.gd': '',
    'a/tuning.gd': '@tool\nclass_name Tuning extends Node',
  };
  finds('gdscript', 'b/a.gd', godot, {
    'res://a/tuning.gd': 'a/tuning.gd',
    '../game.gd': 'game.gd',
    Tuning: 'a/tuning.gd',
    Game: 'game.gd',
    Other: '',
  });

  test('a header and its source find each other across folders', async () => {
    const files = new ProjectFiles(
      testWorkspace({
        ...empty('Game.uproject', 'Private/Mover.cpp'),
        'Public/Mover.h': 'class GAME_API AMover : AActor {};',
      }),
    );
    assert.equal(paths(await files.findPair(`${ROOT}Private/Mover.cpp`)), 'Public/Mover.h');
    assert.equal(paths(await files.findPair(`${ROOT}Public/Mover.h`)), 'Private/Mover.cpp');
    assert.equal(paths(await files.findClass(`${ROOT}Private/Mover.cpp`, 'cpp', 'AMover')), 'Public/Mover.h');
    assert.equal(paths(await files.findClass(`${ROOT}Private/Mover.cpp`, 'cpp', 'UMover')), '');
  });

  test('a C# class is found in any file, in parts, or not at all where there are two', async () => {
    const texts: Record<string, string> = {
      'ProjectSettings/ProjectVersion.txt': '',
      'Assets/All.cs': 'namespace N { public static class Tuning { } }\n// the class Remark\npartial class Kart { }',
      'Assets/B/Kart.cs': '[Serializable] public partial class Kart { }',
      'Library/Tuning.cs': 'class Tuning { }',
    };
    const files = new ProjectFiles(testWorkspace(texts));
    const find = async (name: string) => paths(await files.findClass(`${ROOT}Assets/B/Kart.cs`, 'csharp', name));
    assert.deepEqual(
      [await find('Tuning'), await find('Remark'), await find('Kart')],
      ['Assets/All.cs', '', 'ambiguous'],
    );

    texts['Assets/All.cs'] = 'class Tuning { }\npartial class Kart { }';
    files.changed(`${ROOT}Assets/All.cs`);
    assert.equal(await find('Kart'), 'Assets/All.cs Assets/B/Kart.cs');
    texts['Assets/New/Deep/Tuning.cs'] = 'struct Tuning { }';
    files.changed(`${ROOT}Assets/New/Deep/Tuning.cs`);
    assert.equal(await find('Tuning'), 'ambiguous');
    delete texts['Assets/All.cs'];
    files.changed(`${ROOT}Assets/All.cs`);
    assert.equal(await find('Tuning'), 'Assets/New/Deep/Tuning.cs');
  });

  test('nothing is read before it is needed, nor twice', async () => {
    const workspace = testWorkspace(cpp);
    const asked: string[] = [];
    const files = new ProjectFiles({ ...workspace, readFolder: (uri) => (asked.push(uri), workspace.readFolder(uri)) });
    assert.deepEqual(asked, []);
    await files.findImport(`${ROOT}src/a.cpp`, 'cpp', 'near.h');
    await files.findImport(`${ROOT}src/a.cpp`, 'cpp', 'near.h');
    assert.deepEqual(asked, [`${ROOT}src`]);
  });

  test('the nearest marker wins, and none counts outside the repository', async () => {
    const files = new ProjectFiles(
      testWorkspace(empty('project.godot', 'repo/.git/HEAD', 'repo/package.json', 'repo/web/package.json')),
    );
    const marked = async (name: string) =>
      (await files.findMarker(`${ROOT}repo/web/src/a.js`, (entry) => entry.name === name))?.folder;
    assert.deepEqual([await marked('package.json'), await marked('project.godot')], [`${ROOT}repo/web`, undefined]);
  });

  test('macros come through nested and circular includes, and follow a change', async () => {
    const texts = {
      'a.h': '#pragma once\n#include "b.h"\n#define A (B + 1)',
      'b.h': '#ifndef B_H\n#define B_H\n#include "a.h"\n#define B 2\n#endif',
    };
    const workspace = testWorkspace(texts);
    const files = new ProjectFiles(workspace);
    const parser = await HostParser.open('cpp', workspace);
    const text = '#include "a.h"\nstatic int x = A;';
    const read = async () => {
      const headers = await files.readHeaders(`${ROOT}main.cpp`, 'cpp', text);
      return spellStatements(parser.parse(text, { headers }).items);
    };
    assert.equal(await read(), 'static let x: int = (2 + 1)');
    texts['b.h'] = '#define B 5';
    files.changed(`${ROOT}b.h`);
    assert.equal(await read(), 'static let x: int = (5 + 1)');
  });
});
