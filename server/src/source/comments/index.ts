export {
  blankComments,
  blankCommentsAndStrings,
  codeIn,
  findComments,
  hasWordInCode,
  lineCommentLeader,
  matchesInCode,
  regionAt,
} from './comments';
export { findMathComments, type MathComment } from './math-comments';
