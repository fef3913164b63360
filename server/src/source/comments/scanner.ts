import type { Span } from '../../language/span';

export type RegionKind = 'code' | 'comment' | 'string';

/** A way of reading text: as code, as the inside of a template string, as a JSX tag. */
export interface Mode {
  /** What the text between this mode's rules is. */
  readonly kind: RegionKind;
  /** Finds the next character at which a rule may start. */
  readonly trigger: RegExp;
  readonly rules: ReadonlyMap<string, readonly Rule[]>;
}

export interface Rule {
  /** The characters that a match can start with. Prefixes such as the `R` of a raw string go in a lookbehind. */
  readonly first: string;
  /** Sticky. It may match nothing only if the rule leaves its mode. */
  readonly pattern: RegExp;
  /** What the matched text is. By default, the same as the text around it. */
  readonly kind?: RegionKind;
  readonly leave?: true;
  /** A function, because modes refer to each other. */
  readonly enter?: () => Mode;
}

export interface Region extends Span {
  readonly kind: 'comment' | 'string';
}

/** Among rules that start with the same character, the first that matches wins. */
export function defineMode(kind: RegionKind, ruleList: readonly Rule[]): Mode {
  const rules = new Map<string, Rule[]>();
  for (const rule of ruleList) {
    for (const character of rule.first) rules.set(character, [...(rules.get(character) ?? []), rule]);
  }
  const characters = [...rules.keys()].join('').replace(/[\\\]^-]/g, '\\$&');
  return { kind, rules, trigger: new RegExp(`[${characters}]`, 'g') };
}

/** The comments and strings of a text, in order. The code in a string's interpolations belongs to neither. */
export function scan(text: string, root: Mode): Region[] {
  const regions: Region[] = [];
  const outerModes: Mode[] = [];
  let mode = root;
  let openKind: RegionKind = 'code';
  let openStart = 0;

  function switchTo(kind: RegionKind, offset: number): void {
    if (kind === openKind) return;
    if (openKind !== 'code' && offset > openStart) regions.push({ kind: openKind, start: openStart, end: offset });
    openKind = kind;
    openStart = offset;
  }

  for (let position = 0; ;) {
    mode.trigger.lastIndex = position;
    if (!mode.trigger.test(text)) break;
    position = mode.trigger.lastIndex;
    const start = position - 1;
    const rule = matchingRule(mode, text, start);
    if (!rule) continue;
    position = rule.pattern.lastIndex;
    switchTo(rule.kind ?? mode.kind, start);
    if (rule.leave) mode = outerModes.pop() ?? root;
    if (rule.enter) {
      outerModes.push(mode);
      mode = rule.enter();
    }
    switchTo(mode.kind, position);
  }
  switchTo('code', text.length);
  return regions;
}

function matchingRule(mode: Mode, text: string, start: number): Rule | undefined {
  for (const rule of mode.rules.get(text[start]) ?? []) {
    rule.pattern.lastIndex = start;
    if (rule.pattern.test(text)) return rule;
  }
  return undefined;
}
