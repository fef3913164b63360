import type { Known } from '../../language/fact';
import { type Finding, type Found, parsePath, spellPath } from '../../source/debugger';

/** What was read of a paused frame, by the structure keys of expressions. */
export class FrameValues {
  constructor(private readonly findings: ReadonlyMap<string, Finding>) {}

  get all(): Finding[] {
    return [...this.findings.values()];
  }

  /**
   * The finding for the key, or else for the variable that the key is a part of. A key has no `this.`, so the text
   * that it is from must tell a field from a local of the same name.
   */
  find(key: string, text: string): { readonly finding: Finding; readonly isWhole: boolean } | undefined {
    const path = parsePath(key);
    if (!path) return undefined;
    const uses = [...text.matchAll(/(\b(?:this|self)(?:\.|->)|\.|->)?([\p{L}\p{N}_$#]+)/gu)].filter(
      (use) => use[2] === path[0],
    );
    const isField = uses.some(([written]) => /^(this|self)\W/.test(written));
    if (isField && uses.some(([written]) => written === path[0]) && this.findings.has(path[0]))
      return { finding: { path, trouble: 'is written both with and without this' }, isWhole: true };
    const full = isField ? ['this', ...path] : path;
    for (let length = full.length; length > Number(isField); length--) {
      const finding = this.findings.get(spellPath(full.slice(0, length)));
      if (finding) return { finding, isWhole: length === full.length };
    }
    return undefined;
  }
}

/** Its structure key, which has no `this.`. */
export function keyOfPath({ path }: Pick<Finding, 'path'>): string {
  return spellPath(path[0] === 'this' && path.length > 1 ? path.slice(1) : path);
}

export function liveFact(found: Found, line: number): Known {
  const [name, { value, isPrinted }] = [keyOfPath(found), found];
  const remark = `paused at line ${line}${isPrinted ? ', with the digits that the debugger prints' : ''}`;
  return { status: 'known', value, assumptions: [{ name, value, origin: 'live', remark }] };
}

export function describeTrouble(path: Finding['path'], trouble: string): string {
  return `${spellPath(path)} ${trouble}.`;
}
