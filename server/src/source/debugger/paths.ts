import { withStep } from './rows';

/** A variable and the members and indices that lead on from it. `self` is `this`. */
export type Path = readonly string[];

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const STEPS = String.raw`(?:(?:\??\.|->)#?${NAME}|\[\d+\])*`;
const ANY_PATH = new RegExp(String.raw`(?<![\p{L}\p{N}_$.]|->|::)${NAME}${STEPS}`, 'gu');
const WHOLE_PATH = new RegExp(`^${NAME}${STEPS}$`, 'u');

/** Everything in a text that is written like a variable or a part of one, each once. */
export function pathsIn(text: string): Path[] {
  return [...new Set(text.match(ANY_PATH))].map(splitPath);
}

/** Undefined where the text is more than a path. */
export function parsePath(text: string): Path | undefined {
  return WHOLE_PATH.test(text) ? splitPath(text) : undefined;
}

export function spellPath(path: Path): string {
  return path.reduce(withStep);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, position) => step === path[position]);
}

function splitPath(text: string): Path {
  const [head, ...steps] = text.split(/\??\.|->|[[\]]/).filter((step) => step !== '');
  return [head === 'self' ? 'this' : head, ...steps];
}
