import { Language, Parser } from 'web-tree-sitter';
import type { Workspace } from '../../workspace';

export interface Grammar {
  /** Shared by all documents: a parse is synchronous, and leaves nothing behind in it. */
  readonly parser: Parser;
  /** By type id, since asking a node costs a call into WebAssembly. */
  readonly named: readonly boolean[];
  readonly types: readonly string[];
}

/** The name of tree-sitter's own WebAssembly, among those of the grammars. */
export const RUNTIME = 'web-tree-sitter';

let runtime: Promise<void> | undefined;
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
  await runtime;
  const language = await Language.load(await workspace.readGrammar(name));
  const ids = Array.from({ length: language.nodeTypeCount }, (_, id) => id);
  return {
    parser: new Parser().setLanguage(language),
    named: ids.map((id) => language.nodeTypeIsNamed(id)),
    types: ids.map((id) => language.nodeTypeForId(id) ?? ''),
  };
}

async function startRuntime(workspace: Workspace): Promise<void> {
  await Parser.init({ wasmBinary: await workspace.readGrammar(RUNTIME) });
}
