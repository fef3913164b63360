import type { HistoryStep } from '../../server/src/protocol/panel';
import { cancelDrag, isDragging } from './drag';
import { send } from './host';

/** Sends undo and redo to the extension. VS Code would apply them to this page, which has nothing to undo. */
export function forwardUndoKeys(): void {
  document.addEventListener('keydown', (event) => {
    const step = stepOf(event);
    if (!step || (event.target instanceof HTMLInputElement && event.target.type === 'text')) return;
    event.preventDefault();
    // VS Code listens on the window, and its own undo would reach the text editor once that has the focus.
    event.stopPropagation();
    if (isDragging()) cancelDrag();
    else send({ kind: step });
  });
}

function stepOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): HistoryStep | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // In layouts of other scripts, shortcuts go by the key's position.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && !shiftKey ? 'redo' : undefined;
}
