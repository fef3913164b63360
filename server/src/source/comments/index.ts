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
export { findMathComments, MATH_COMMENTS, type MathComment } from './math-comments';
