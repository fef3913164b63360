import type { Convention, DeclaredConvention, EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import type { DebuggerForms, PrintedForms } from './forms';
import type { Spelling } from './spelling';
import type { Names } from './toolkit/names';
import type { SceneFormat } from './toolkit/scene-files';

/** All that is known of one engine. No other folder asks for an engine by its id. */
export interface Engine {
  readonly id: EngineId;
  /** The layers below this one read it from a generated copy: run `npm run generate` after a change. */
  readonly convention: DeclaredConvention;
  /** What a file's macros change in the convention. */
  conventionUnder?(macros: ReadonlySet<string>): Partial<Convention>;
  /** The most usual first. That one serves sheets, and math comments in any other language. */
  readonly hosts: readonly [Host, ...Host[]];
  readonly marks: Marks;
  readonly printed?: PrintedForms;
  readonly debugged?: DebuggerForms;
  readonly sceneFiles?: SceneFormat;
  /** The macros of its headers, which we do not read, by what each stands for. */
  readonly annotations?: Partial<Record<Annotation, RegExp>>;
  /** The dotted paths of its functions that log or draw. They are not bound, and only read what they are given. */
  readonly outputFunctions?: RegExp;
  /** Its editor saves a class's public fields, so that a scene may override their initialisers. */
  readonly savesPublicFields?: boolean;
  /** For the settings, where its title is not enough. */
  readonly description?: string;
  /** For the manual: what the bindings were checked against. */
  readonly checkedAgainst: string;
}

/** The engine as code in some languages meets it. */
export interface Host {
  readonly languages: readonly [HostLanguage, ...HostLanguage[]];
  /** Builds its tables on the first call, and keeps them. Left out where the language's own library has them all. */
  readonly names?: (macros: ReadonlySet<string>) => Names;
  readonly spelling: Spelling;
  /** Every file in these languages is this engine's, whatever it and its project say. */
  readonly isOwn?: boolean;
  /** Signs of a version whose answers differ, such as Godot 3. Such a file gets no engine. */
  readonly unsupported?: { readonly title: string; readonly names: RegExp };
}

/** A word or a call that means nothing to a value; `const`; or a call that marks a field as saved. */
export type Annotation = 'word' | 'call' | 'const' | 'serialized';

/** What gives an engine away, wherever it is met. */
export interface Marks {
  /** Sure signs in code: an import or an include. Like `names`, it counts only outside comments and strings. */
  readonly imports?: RegExp;
  /** Weaker signs in code: names that no other engine has. */
  readonly names?: RegExp;
  /** Further words that make a file worth starting the server for, since its project may be this engine's. */
  readonly words?: RegExp;
  /** Signs in pasted text. */
  readonly printed?: RegExp;
  /** The full names of its types, as a debugger gives them. */
  readonly types?: RegExp;
  /** The paths of its headers. A copy in the project is still the engine, and is known through the bindings. */
  readonly headers?: RegExp;
  /** The same for the modules and namespaces that code imports. */
  readonly modules?: RegExp;
  readonly project?: readonly ProjectMark[];
  /** Other libraries of a project may have members of its names in other units, so the project alone proves none. */
  readonly sharesNames?: boolean;
  /** Signs of its code in a language for which it is not bound. Such a file is no other engine's. */
  readonly unbound?: { readonly language: HostLanguage; readonly title: string; readonly names: RegExp };
}

/** An entry of a folder above the file. */
export interface ProjectMark {
  /** Its name, or `*` and its ending. */
  readonly entry: string;
  /** What the file must hold, where its name is not enough. */
  readonly content?: RegExp;
  /** What the file holds in the unsupported version. */
  readonly unsupported?: RegExp;
  /** The folder holds all of the project's code. */
  readonly isRoot?: boolean;
}
