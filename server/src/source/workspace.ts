import type { FolderEntry } from '../protocol/document';

/** All that the core may ask of the world. The front doors supply it, so the core runs in a browser too. */
export interface Workspace {
  /** The text as an open editor has it, else as saved; undefined if it cannot be read. */
  readFile(uri: string): Promise<string | undefined>;
  /** Empty if it cannot be read. */
  readFolder(uri: string): Promise<readonly FolderEntry[]>;
  /** The bytes of `NAME.wasm` among the bundled grammars. `web-tree-sitter` is the parser's own runtime. */
  readGrammar(name: string): Promise<Uint8Array>;
}
