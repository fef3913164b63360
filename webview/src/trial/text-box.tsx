import { useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onCommit: (text: string) => void;
}

/** Commits its text on Enter or on blur. What is being typed is not overwritten meanwhile, and Escape drops it. */
export function TextBox({ label, value, placeholder, onCommit }: Props) {
  const [draft, setDraft] = useState<string>();
  const commit = () => {
    if (draft !== undefined && draft !== value) onCommit(draft.trim());
    setDraft(undefined);
  };
  return (
    <input
      type="text"
      class="text-box field code"
      aria-label={label}
      spellcheck={false}
      placeholder={placeholder}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        else if (key === 'Escape') setDraft(undefined);
      }}
    />
  );
}
