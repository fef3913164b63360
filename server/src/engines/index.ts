export {
  detectEngine,
  engineIdsFor,
  findProjectEngine,
  isEngineHeader,
  isEngineModule,
  marksProjectRoot,
  PROJECT_MARKS,
  type Detection,
  type ProjectEngine,
} from './detect';
export type { Annotation } from './engine';
export {
  effectsOf,
  inferResult,
  impliedArguments,
  type Argument,
  type Effects,
  type InferredResult,
} from './inference';
export { engineOf, ENGINES, hostOf } from './list';
export { penFor, type Pen, type Spelling } from './spelling';
export { typeOf } from './toolkit/scalars';
export type { FileContext, Import, RuntimeInput, Vocabulary } from './vocabulary';
export { combineVocabulary } from './vocabulary-for';
