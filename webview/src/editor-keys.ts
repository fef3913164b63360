import type { HistoryStep } from '../../server/src/protocol/panel';
import { cancelDrag, isDragging } from './drag';
import { send } from './host';

/** Sends undo, redo and save to the extension. VS Code would apply them to this page, where they do nothing. */
export function forwardEditorKeys(): void {
  document.addEventListener('keydown', (event) => {
    const kind = commandOf(event);
    const isInTextBox = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (!kind || (isInTextBox && kind !== 'save')) return;
    event.preventDefault();
    // VS Code listens on the window, and its own undo would reach the text editor once that has the focus.
    event.stopPropagation();
    if (kind !== 'save' && isDragging()) cancelDrag();
    else send({ kind });
  });
}

function commandOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): HistoryStep | 'save' | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // In layouts of other scripts, shortcuts go by the key's position.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  if (shiftKey) return undefined;
  if (letter === 'Y') return 'redo';
  return letter === 'S' ? 'save' : undefined;
}
