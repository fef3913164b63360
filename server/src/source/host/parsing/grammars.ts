import type { Workspace } from '../../workspace';
import type * as TreeSitter from './runtime';

export interface Grammar {
  readonly runtime: typeof TreeSitter;
  /** Shared by all documents: a parse is synchronous, and leaves nothing behind in it. */
  readonly parser: TreeSitter.Parser;
  /** By type id, since asking a node costs a call into WebAssembly. */
  readonly named: readonly boolean[];
  readonly types: readonly string[];
}

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

/** Loads each grammar once in a process. A failure is not kept, so the next file tries again. */
export function loadGrammar(name: string, workspace: Workspace): Promise<Grammar> {
  let grammar = grammars.get(name);
  if (!grammar) {
    grammar = readGrammar(name, workspace);
    grammars.set(name, grammar);
    grammar.catch(() => grammars.delete(name));
  }
  return grammar;
}

async function readGrammar(name: string, workspace: Workspace): Promise<Grammar> {
  runtime ??= startRuntime(workspace).catch((error: unknown) => {
    runtime = undefined;
    throw error;
  });
  const [library, bytes] = await Promise.all([runtime, workspace.readGrammar(name)]);
  const language = await library.Language.load(bytes);
  const ids = Array.from({ length: language.nodeTypeCount }, (_, id) => id);
  return {
    runtime: library,
    parser: new library.Parser().setLanguage(language),
    named: ids.map((id) => language.nodeTypeIsNamed(id)),
    types: ids.map((id) => language.nodeTypeForId(id) ?? ''),
  };
}

async function startRuntime(workspace: Workspace): Promise<typeof TreeSitter> {
  const [library, wasmBinary] = await Promise.all([import('./runtime'), workspace.readGrammar('web-tree-sitter')]);
  await library.Parser.init({ wasmBinary });
  return library;
}
