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
export { effectsOf, forecast, impliedArguments, type Argument, type Effects, type Forecast } from './forecast';
export { engineOf, ENGINES } from './list';
export { penFor, type Pen, type Spelling } from './spelling';
export { typeOf } from './toolkit/scalars';
export type { FileContext, Import, RuntimeInput, Vocabulary } from './vocabulary';
export { combineVocabulary } from './vocabulary-for';
