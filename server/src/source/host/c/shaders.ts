import type { HostLanguage } from '../../../conventions/languages';
import { inAnyScript } from '../../any-script';
import { blankCommentsAndStrings } from '../../comments';
import { bracketEnd, skipBlanks } from '../parsing/brackets';
import { Rewriter, type Rewritten } from '../parsing/rewriting';
import { ARRAY_TEMPLATE } from './types';

// GLSL, HLSL and Godot's shaders are C++ but for their qualifiers, so they are respelled and read by its grammar.

interface Respelling {
  /** Without capturing groups of its own. */
  readonly pattern: RegExp;
  readonly spell: (text: string) => string;
}

const blank = (pattern: RegExp): Respelling => ({ pattern, spell: () => '' });
const declspec = (word: string) => `__declspec(${word})`;
const qualifier = (pattern: RegExp): Respelling => ({ pattern, spell: declspec });

const GLSL: readonly Respelling[] = [
  blank(/\b(?:precision|shader_type|render_mode|stencil_mode|group_uniforms)\b(?=\s*;|\s+\w)[\w\s,.]*;/),
  blank(/\blayout\s*\([^;{}]*?\)\s*(?:in|out|uniform|buffer)\s*;/),
  blank(/\blayout\s*\((?:[^()]|\([^()]*\))*\)/),
  blank(
    /\b(?:lowp|mediump|highp|flat|smooth|noperspective|centroid|invariant|precise|readonly|writeonly|coherent|restrict)(?=\s+[A-Za-z_])/,
  ),
  blank(/\b(?:global|instance)(?=\s+uniform\b)/),
  { pattern: /\b(?:uniform|buffer|in|out)\s+\w+(?=\s*\{[^{}]*\}\s*;)/, spell: () => 'namespace' },
  {
    pattern: /\b(?:uniform|buffer|in|out)(?=(?:\s+(?:readonly|writeonly|coherent|restrict))*\s+\w+\s*\{)/,
    spell: (word) => `${declspec(word)} struct`,
  },
  qualifier(/\b(?:uniform|in|out|inout|varying|attribute|shared|buffer)(?=\s+[A-Za-z_])/),
  {
    pattern: /\b[A-Za-z_]\w*\s*\[[^[\]]{0,400}\](?=\s*[(A-Za-z_])/,
    spell(text) {
      const [item, length] = text.slice(0, -1).split('[');
      return `${ARRAY_TEMPLATE}<${item}${length.trim() ? `, ${length}` : ''}>`;
    },
  },
];

const HLSL: readonly Respelling[] = [
  { pattern: /\b[ct]buffer\s+\w+/, spell: () => 'namespace' },
  blank(/(?:\[\[[^[\]]{0,1000}\]\]\s*|\[[^[\]]{0,1000}\]\s*){1,8}(?=[A-Za-z_])/),
  qualifier(/\b(?:uniform|in|out|inout|groupshared)(?=\s+[A-Za-z_])/),
  blank(/\b(?:nointerpolation|noperspective|precise|globallycoherent|row_major|column_major|[su]norm)(?=\s+[A-Za-z_])/),
  blank(/\b(?:linear|centroid|sample|point|line|triangle|lineadj|triangleadj|export)(?=\s+[A-Za-z_]\w*\s+[A-Za-z_])/),
  { pattern: /(?<![\w.])\d+(?=\.(?:x{1,4}|r{1,4})\b)/, spell: (digits) => `(${digits})` },
];

const COLONS = /::|[?:;]|\b(?:case|default)\b/;
const SEMANTIC = inAnyScript(/:\s*[A-Za-z_]\w*/y);
const HINTS = /:[^=;]*/y;

/** Each respelling is one group of the pattern, in order. */
function withPattern(respellings: readonly Respelling[]) {
  const groups = respellings.map(({ pattern }) => `(${pattern.source})`);
  return { respellings, pattern: inAnyScript(new RegExp([...groups, COLONS.source].join('|'), 'g')) };
}

const FAMILIES = { glsl: withPattern(GLSL), hlsl: withPattern(HLSL) };

export function respellShader(input: Rewritten, { language }: { language: HostLanguage }): Rewritten {
  const { respellings, pattern } = FAMILIES[language === 'glsl' || language === 'gdshader' ? 'glsl' : 'hlsl'];
  const code = blankCommentsAndStrings(input.text, language);
  const rewriter = new Rewriter(input);
  let awaitedColons = 0;
  for (const match of code.matchAll(pattern)) {
    const { 0: text, index: start } = match;
    const respelling = respellings.find((_, index) => match.at(index + 1) !== undefined);
    if (respelling) rewriter.replace(start, start + text.length, respelling.spell(text));
    else if (text === ';') awaitedColons = 0;
    else if (text !== ':') awaitedColons += text === '::' ? 0 : 1;
    else if (awaitedColons > 0) awaitedColons--;
    else if (language !== 'glsl') rewriter.replace(start, annotationEnd(code, start, language), '');
  }
  return rewriter.finish();
}

/** The end of `: SV_Target`, `: register(b0)` or `: hint_range(0, 1), source_color`. */
function annotationEnd(code: string, colon: number, language: HostLanguage): number {
  const pattern = language === 'gdshader' ? HINTS : SEMANTIC;
  pattern.lastIndex = colon;
  if (!pattern.test(code)) return colon;
  const next = skipBlanks(code, pattern.lastIndex);
  return (code[next] === '(' ? bracketEnd(code, next) : undefined) ?? pattern.lastIndex;
}

/** Blanks all of a ShaderLab file but its HLSL and CG blocks, with the words that open and close them. */
export function keepPrograms(text: string): string {
  const code = blankCommentsAndStrings(text, 'shaderlab');
  const spaces = (start: number, end: number) => text.slice(start, end).replace(/[^\r\n]/g, ' ');
  let kept = '';
  for (const { 0: program, index } of code.matchAll(
    /\b(?:HLSL|CG)(?:PROGRAM|INCLUDE)\b[^]*?(?:\bEND(?:HLSL|CG)\b|$)/g,
  )) {
    kept += spaces(kept.length, index) + text.slice(index, index + program.length);
  }
  return kept + spaces(kept.length, text.length);
}
