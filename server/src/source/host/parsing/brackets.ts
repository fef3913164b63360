/** The offset just after the bracket that closes the one at `open`, in text without comments and strings. */
export function bracketEnd(code: string, open: number): number | undefined {
  const opener = code[open];
  const brackets = opener === '(' ? /[()]/g : opener === '[' ? /[[\]]/g : /[{}]/g;
  brackets.lastIndex = open;
  for (let depth = 0; brackets.test(code);) {
    depth += code[brackets.lastIndex - 1] === opener ? 1 : -1;
    if (depth === 0) return brackets.lastIndex;
  }
  return undefined;
}

/** The last brace before the offset that is still open there. */
export function openBraceBefore(code: string, offset: number): number | undefined {
  const lastBefore = (brace: string, end: number) => (end > 0 ? code.lastIndexOf(brace, end - 1) : -1);
  let open = lastBefore('{', offset);
  for (let close = lastBefore('}', offset); close > open && open >= 0; close = lastBefore('}', close)) {
    open = lastBefore('{', open);
  }
  return open < 0 ? undefined : open;
}

/** Whether each of these brackets that opens is closed, and none is closed first. */
export function isBalanced(code: string, brackets = /[()[\]{}]/g): boolean {
  let depth = 0;
  for (const bracket of code.match(brackets) ?? []) {
    depth += '([{'.includes(bracket) ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** The offset of the first character from here on that is not blank; the length if there is none. */
export function skipBlanks(code: string, offset: number): number {
  const visible = /\S/g;
  visible.lastIndex = offset;
  return visible.test(code) ? visible.lastIndex - 1 : code.length;
}

/** The last character before the offset that is not blank; empty if there is none. */
export function characterBefore(code: string, offset: number): string {
  let index = offset - 1;
  while (index >= 0 && /\s/.test(code[index])) index--;
  return code.charAt(index);
}
