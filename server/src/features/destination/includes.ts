import type { Header } from '../../engines/spelling';
import type { Code } from '../../flow/code';
import type { Edit } from '../../language/problem';
import { blankComments } from '../../source/comments';
import { lineAround, lineBreakOf } from '../../source/lines';

/** An `#include` line, with the `#if` lines that are open there. */
interface Include {
  readonly offset: number;
  readonly spelled: string;
  readonly conditions: readonly number[];
}

/** The lines that include the headers which written code at an offset needs and the file does not have. */
export function includesFor(code: Code, headers: readonly Header[], written: string, offset: number): Edit[] {
  const included = headers.length > 0 ? code.visibleImports().map(({ source }) => source) : [];
  const lacking = headers.filter(
    ({ neededBy, includedBy }) => neededBy.test(written) && !included.some((path) => includedBy.test(path)),
  );
  if (lacking.length === 0) return [];

  const { text, language } = code.file;
  const includes = includesAbove(blankComments(text, language).slice(0, offset));
  // A vendored copy is reached by the same folder and quotes as the headers that the file has from it.
  const ofLibrary = new RegExp(String.raw`^([<"](?:.*/)?${lacking[0].folder}/).*([>"])$`);
  const sibling = includes.findLast(({ spelled }) => ofLibrary.test(spelled));
  const [, open = `<${lacking[0].folder}/`, close = '>'] = ofLibrary.exec(sibling?.spelled ?? '') ?? [];
  const lineBreak = lineBreakOf(text);
  const lines = lacking.map(({ path }) => `#include ${open}${path}${close}`).join(lineBreak);
  // After the others, so that a precompiled header stays first and any switches of the library are defined.
  const last = sibling ?? includes.at(-1);
  const at = last ? lineAround(text, last.offset).end : 0;
  return [{ span: { start: at, end: at }, text: last ? lineBreak + lines : lines + lineBreak }];
}

/** Those that are compiled whenever the end of the text is. */
function includesAbove(text: string): Include[] {
  const includes: Include[] = [];
  let conditions: readonly number[] = [];
  for (const { index, 1: directive, 2: rest } of text.matchAll(/^[ \t]*#[ \t]*(\w+)[ \t]*(\S*)/gm)) {
    if (directive.startsWith('include')) includes.push({ offset: index, spelled: rest, conditions });
    if (/^(?:el|endif)/.test(directive)) conditions = conditions.slice(0, -1);
    if (/^(?:if|el)/.test(directive)) conditions = [...conditions, index];
  }
  return includes.filter((each) => each.conditions.every((condition) => conditions.includes(condition)));
}
