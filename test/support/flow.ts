import assert from 'node:assert/strict';
import type { EngineId } from '../../server/src/conventions/engines';
import type { HostLanguage } from '../../server/src/conventions/languages';
import type { Code } from '../../server/src/flow/code';
import { HostDocument } from '../../server/src/flow/host-document';
import { Project } from '../../server/src/flow/program/project';
import { toJson } from '../../server/src/language/display/json';
import type { Fact } from '../../server/src/language/fact';
import { ROOT, testWorkspace } from './host';

export interface Host {
  readonly language: HostLanguage;
  readonly engine: EngineId;
  readonly path: string;
  readonly preamble?: string;
}

export const CPP: Host = { language: 'cpp', engine: 'glm', path: 'main.cpp', preamble: '#include <glm/glm.hpp>\n' };
export const CSHARP: Host = { language: 'csharp', engine: 'unity', path: 'Main.cs', preamble: 'using UnityEngine;\n' };
export const SCRIPT: Host = {
  language: 'typescript',
  engine: 'three',
  path: 'main.js',
  preamble: "import * as THREE from 'three';\n",
};
export const PYTHON: Host = { language: 'python', engine: 'generic', path: 'main.py' };
export const LUA: Host = { language: 'lua', engine: 'generic', path: 'main.lua' };
export const RUST: Host = { language: 'rust', engine: 'generic', path: 'main.rs' };
export const GLSL: Host = { language: 'glsl', engine: 'glsl', path: 'main.frag' };
export const GDSCRIPT: Host = { language: 'gdscript', engine: 'godot', path: 'main.gd' };

/** Asks a question of the code, once the other files that it needs have been read. */
export async function ask<T>(
  host: Host,
  body: string,
  question: (code: Code, text: string) => T,
  files: Record<string, string> = {},
): Promise<T> {
  const text = (host.preamble ?? '') + body;
  const project = new Project(testWorkspace({ ...files, [host.path]: text }));
  const document = await HostDocument.open(ROOT + host.path, host.language, project);
  try {
    const version = { text, engine: host.engine, macros: new Map(), headers: await document.readHeaders(text) };
    for (;;) {
      const answer = question(document.read(version), text);
      if (!(await document.awaitPending())) return answer;
    }
  } finally {
    document.dispose();
    project.dispose();
  }
}

/** The fact of each declaration's initialiser, by name. Of two with one name, the later. */
export function declarations(host: Host, body: string, files?: Record<string, string>): Promise<Map<string, Fact>> {
  const read = (code: Code, text: string) =>
    code
      .linesIn({ start: 0, end: text.length })
      .flatMap(({ kind, target, trace }) =>
        kind === 'declaration' && target ? [[target.name, trace.fact] as const] : [],
      );
  return ask(host, body, (code, text) => new Map(read(code, text)), files);
}

/** An exact value as JSON, `{ assumed }` for an assumed one, and `'unknown'` for none. */
export function summarise(fact: Fact | undefined): unknown {
  if (fact?.status !== 'known') return fact ? 'unknown' : 'absent';
  return fact.assumptions.length > 0 ? { assumed: toJson(fact.value) } : toJson(fact.value);
}

export async function checkValues(
  host: Host,
  body: string,
  expected: Record<string, unknown>,
  files?: Record<string, string>,
) {
  const facts = await declarations(host, body, files);
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((name) => [name, summarise(facts.get(name))])),
    expected,
  );
}
