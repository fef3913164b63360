export { blankCommentsAndStrings, codeIn, findComments, lineCommentLeader, matchesInCode } from './comments';
export { findMathComments, type MathComment } from './math-comments';
