import type { Analysis } from '../../analysis/analysis';
import { engineOf, isEngineModule } from '../../engines';
import type { Trace } from '../../language/trace';
import { inAnyScript } from '../../source/any-script';
import { originOf } from './suspicion';

const HEAD = inAnyScript(/^(?:new\s+)?([\w$]+)/);

/**
 * Whether a warning may take an object for the engine's. Without a type only its member's name says so, and other
 * libraries have that name too: PlayCanvas's `setFromAxisAngle` takes degrees, where three.js's takes radians.
 */
export function mayBeEngines({ engine, code, text }: Analysis, object: Trace): boolean {
  let owner = object;
  while (!owner.type && owner.form === 'member' && owner.operands.length > 0) owner = owner.operands[0];
  if (owner.type) return true;
  if (engine.origin === 'project' && engineOf(engine.id)?.marks.sharesNames) return false;
  const { start, end } = originOf(owner).span;
  const head = HEAD.exec(text.slice(start, end))?.[1];
  const source = code?.file.imports.find(({ names }) => names?.some(({ local }) => local === head))?.source;
  return source === undefined || isEngineModule(source) || /^(?:\.|crate\b|super\b|self\b)/.test(source);
}

/** Whether a call was taken for one of the engine's methods by its name, where that is not enough. */
export function isDoubtfulCall(analysis: Analysis, { form, label = '', operands }: Trace): boolean {
  const receiver = form === 'call' ? operands.at(0) : undefined;
  if (!receiver || analysis.code?.vocabulary.likelyOwners(label).length === 0) return false;
  return !mayBeEngines(analysis, receiver);
}
