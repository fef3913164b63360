import type { Fact } from './fact';
import type { Callable } from './signature';
import type { Trace } from './trace';

/** The names that one statement can see. */
export interface Environment {
  /**
   * By structure key: a name, a dotted path, or an element or call that a `given` supplies.
   * Undefined for a path that is to be read as members of a shorter one.
   */
  find(key: string): Fact | undefined;
  /** Whether `find` knows any element or call. If not, their keys need not be spelled. */
  readonly hasGivens: boolean;
  /** The engine's or the library's function of this name, whatever else bears it. */
  builtInFunction(name: string): Callable | undefined;
  /** What `value.name()` calls where the value has no such member of its own. */
  method(name: string): Callable | undefined;
  /** What may follow a dotted path that is no value itself; the empty path gives the top level. */
  namesUnder(path: string): readonly string[];
  /** The expression that a name got its value from. */
  definitionOf(key: string): Trace | undefined;
}
