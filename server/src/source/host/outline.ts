import type { HostLanguage } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { inAnyScript } from '../any-script';
import { blankCommentsAndStrings } from '../comments';
import { blockOf, evaluated } from './lowering/lower';
import { possiblyDeclared, nameAt, unread } from './lowering/opaque';
import { bracketEnd } from './parsing/brackets';
import type { HostStatement } from './tree';

// For the languages whose code we do not evaluate. Math comments still need to know where a function ends, and which
// names are the code's.

export type OutlinedLanguage = 'go' | 'java' | 'wgsl';

const FUNCTION_HEADS: Partial<Record<HostLanguage, RegExp>> = {
  go: inAnyScript(
    /\bfunc\s*(?:\([^()]*\)\s*)?(\w+)\s*(?:\[[^\]\n]*\])?\((?:[^{}\n]|\{\}|(?<=[,(]\s*)\n){0,2000}\{(?!\})/dg,
  ),
  java: inAnyScript(
    /\b(?=\w)(?<!\b(?:new|record)\s+)(?!(?:if|for|while|switch|catch|synchronized|try)\b)(\w+)\s*\([^{};]{0,2000}\)\s*(?:throws[\w\s,.]*)?\{/dg,
  ),
  wgsl: inAnyScript(/\bfn\s+(\w+)\s*\([^{};]{0,2000}\{/dg),
} satisfies Record<OutlinedLanguage, RegExp>;

/** Declarations that do not put a type before the name: `a, b := …`, `a, b float64` and `a: f32`. */
const NAME_FIRST: Partial<Record<HostLanguage, RegExp>> = {
  go: inAnyScript(/\b\w+(?=(?:\s*,\s*\w+){0,20}(?:\s*:?=(?!=)|[ \t]+[*[A-Za-z]))/g),
  wgsl: inAnyScript(/\b\w+(?=\s*:)/g),
};

/** Functions with opaque bodies, and an opaque statement for all that lies outside them. */
export function outline(text: string, language: HostLanguage): HostStatement[] {
  const code = blankCommentsAndStrings(text, language);
  const functions: HostStatement[] = [];
  let outside = '';
  for (const head of code.matchAll(FUNCTION_HEADS[language] ?? /$^/g)) {
    if (head.index < outside.length) continue;
    const open = head.index + head[0].length - 1;
    const span = { start: head.index, end: bracketEnd(code, open) ?? code.length };
    const [start, end] = head.indices?.[1] ?? [span.start, span.start];
    const bodySpan = { start: open, end: span.end };
    const whole = code.slice(span.start, span.end);
    let body: ReturnType<typeof blockOf> | undefined;
    functions.push({
      kind: 'function',
      span,
      name: nameAt({ start, end }, head[1]),
      parameters: [],
      modifiers: ['indirect'],
      bodySpan,
      get body() {
        return (body ??= blockOf(bodySpan, [declaring(whole, open, language)]));
      },
    });
    outside += code.slice(outside.length, span.start).padEnd(span.end - outside.length - 1) + ';';
  }
  return [declaring(outside + code.slice(outside.length), 0, language), ...functions];
}

/** An empty statement at an offset that binds all that a text declares, at whatever depth. */
function declaring(code: string, offset: number, language: HostLanguage): HostStatement {
  const span: Span = { start: offset, end: offset };
  const flat = code.replace(/[{}]/g, ';');
  const names = new Set([...possiblyDeclared(flat, language), ...(flat.match(NAME_FIRST[language] ?? /$^/g) ?? [])]);
  return evaluated({
    ...unread(span, code, language),
    jumps: false,
    binds: [...names].map((name) => nameAt(span, name)),
  });
}
