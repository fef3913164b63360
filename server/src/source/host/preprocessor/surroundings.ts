import { inAnyScript } from '../../any-script';
import { bracketEnd, characterBefore, isBalanced, openBraceBefore, skipBlanks } from '../parsing/brackets';
import type { Directive } from './directives';

// What can be told of a directive or an unknown macro from the code round it. All offsets are into blanked code.

const ATTRIBUTES = /^\s*(?:\[[A-Z][^[\]{}]*\]\s*)+$/;
const ENDS_STATEMENT = /(?:^|[;}]|\b(?:public|private|protected)\s*:)$/;
const CONTROL_WORD = /FOR|EACH|LOOP|WHILE|REPEAT|(?:^|_)IF(?:_|$)|UNLESS|WHEN/;
const LOOKED_BACK = 200;

/** Whether each branch of a conditional, given by its directives, holds nothing but whole statements. */
export function holdsWholeStatements(code: string, marks: readonly Directive[]): boolean {
  const last = marks[marks.length - 1];
  if (last.name !== 'endif' || !/^[;{}:]?$/.test(characterBefore(code, marks[0].start))) return false;
  if (code.startsWith('else', skipBlanks(code, last.end))) return false;
  return marks.slice(1).every((mark, branch) => {
    const inside = code.slice(marks[branch].end, mark.start).trim();
    return ENDS_STATEMENT.test(inside.slice(-20)) && !/^(?:else|catch)\b/.test(inside) && isBalanced(inside);
  });
}

/** Whether a stretch of C# holds only the attributes of the declaration after it. */
export function holdsAttributes(code: string, start: number, end: number): boolean {
  return end - start < 500 && ATTRIBUTES.test(code.slice(start, end)) && /^[;{}\]]$/.test(characterBefore(code, start));
}

/** The end of the function, list or class round an offset. Nothing at the top level or directly in a namespace. */
export function enclosingBodyEnd(code: string, offset: number): number | undefined {
  const open = openBraceBefore(code, offset);
  if (
    open === undefined ||
    inAnyScript(/\b(?:namespace[\w\s:]*|extern\s*)$/).test(code.slice(Math.max(0, open - LOOKED_BACK), open))
  )
    return undefined;
  return bracketEnd(code, open) ?? code.length;
}

/** As in `class MY_LIBRARY Mover : Base`. */
export function standsBeforeClassName(code: string, start: number, end: number): boolean {
  if (!/\b(?:class|struct)\s+$/.test(code.slice(Math.max(0, start - 20), start))) return false;
  return inAnyScript(/^\s+(?!final\b)\w+\s*(?:final\b|:(?!:)|\{)/).test(code.slice(end, end + LOOKED_BACK));
}

/** Whether an unknown macro may govern the statement after it, as a `FOR_EACH(…)` does. */
export function mayGovern(code: string, name: string, start: number, next: number): boolean {
  const column = (offset: number) => offset - code.lastIndexOf('\n', offset);
  return CONTROL_WORD.test(name) || column(next) > column(start);
}
