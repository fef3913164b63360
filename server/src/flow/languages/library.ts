import type { Vocabulary } from '../../engines';
import { type Names, once } from '../../engines/toolkit/names';
import { entriesOf, type Table } from '../../engines/toolkit/namespace';
import type { Evaluation } from '../../language/evaluation';
import type { AbstractValue } from '../values/abstract-value';
import type { Evaluated } from '../values/evaluated';
import type { Memory } from '../values/memory';
import type { Type } from '../values/types';
import type { HostRules } from './rules';

/**
 * A function of a standard library, on abstract values. The receiver of a method or a property comes first among the
 * arguments. It returns undefined for arguments that it does not handle, and the call is then opaque.
 */
export type LibraryFunction = (runtime: Runtime, args: readonly Evaluated[]) => Evaluated | undefined;

/** What the interpreter offers to a library function, for one call. */
export interface Runtime {
  readonly rules: HostRules;
  readonly memory: Memory;
  readonly evaluation: Evaluation;
  readonly vocabulary: Vocabulary;
  /** The type of the variable or the result that the call gives its value to. */
  readonly expectedType: Type | undefined;
  /** The calling file is a module, and so in JavaScript's strict mode. */
  readonly isModule: boolean;
  /** The object behind any references, with its storage. */
  dereference(operand: Evaluated): Evaluated;
  element(owner: Evaluated, index: AbstractValue): Evaluated;
  pointerTo(target: Evaluated): Evaluated;
  write(target: Evaluated, value: AbstractValue): void;
  /** The operand as a variable of that type would hold it. */
  convert(operand: Evaluated, type: Type | undefined, isCast?: boolean): AbstractValue;
  /** Makes a list or a struct a new object, if the language shares them. */
  allocate(value: AbstractValue): AbstractValue;
  range(bounds: readonly AbstractValue[]): AbstractValue;
  operate(symbol: string, operands: readonly AbstractValue[]): AbstractValue;
  /** Calls a closure, or any other function value, with its effects. */
  call(callee: AbstractValue, args: readonly AbstractValue[]): AbstractValue;
  /** Allows for whatever unknown code may do with these. */
  callOpaque(args: readonly Evaluated[], receiver?: Evaluated): Evaluated;
  /** Whether a loop runs over the call's result, and the function changes no argument, nor passes one to any but `readers`. */
  isOnlyIterated(readers: RegExp): boolean;
}

/** What a generic type of the library is. Its type arguments are its items, a map's key first and a function's result last. */
export type LibraryType = 'list' | 'tuple' | 'map' | 'pointer' | 'function' | 'procedure';

type FunctionTable = ReadonlyMap<string, LibraryFunction>;

export interface Library {
  /** Its functions of plain numbers and its scalar types, which math comments can use too. Built on first use. */
  readonly math: (() => Names) | undefined;
  /** By dotted path. */
  readonly functions: FunctionTable;
  readonly methods: FunctionTable;
  /** Those of lists and tuples. */
  readonly properties: FunctionTable;
  /** By symbol, for operands that are neither numbers, the user's nor the engine's. */
  readonly operators: FunctionTable;
  readonly types: ReadonlyMap<string, LibraryType>;
  /** The items that a loop, a spread or a pattern gets from a value that is no list. */
  readonly iterate: ((runtime: Runtime, content: AbstractValue) => AbstractValue | undefined) | undefined;
  /** The methods that make an instance of a class and that call a closure, where parentheses alone do not. */
  readonly invokers: { readonly containers: string; readonly functions: string } | undefined;
  /** Paths of functions, and `.name` for methods, that change nothing and have no value here: logging, formatting, sampling. */
  readonly readers: RegExp;
  /** Names of bound functions that return a reference to one of their arguments. */
  readonly returningArgument: readonly string[];
  /** Base classes that add neither fields nor behaviour. By convention, a name like `IShape` is an interface. */
  readonly inertBases: RegExp;
}

/** A key may hold several names, separated by `|`. */
export const table = <Entry>(entries: Table<Entry>): ReadonlyMap<string, Entry> => new Map(entriesOf(entries));

/** For a language's own math, whose plain names give way to the built-in functions in math comments. */
export const standardMath = (build: () => Names) => once(() => Object.assign(build(), { yieldsToLibrary: true }));

export const EMPTY_LIBRARY: Library = {
  math: undefined,
  functions: new Map(),
  methods: new Map(),
  properties: new Map(),
  operators: new Map(),
  types: new Map(),
  iterate: undefined,
  invokers: undefined,
  readers: /^print\w*$/,
  returningArgument: [],
  inertBases: /^I[A-Z]/,
};
