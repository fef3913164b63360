/** Set well above real use. Past one, a statement gets an error that names it, and the rest of the file still works. */
export const LIMITS = {
  fileLength: { most: 20_000_000, of: 'characters in a file' },
  statementLength: { most: 100_000, of: 'characters in a statement' },
  nesting: { most: 500, of: 'levels of nesting' },
  steps: { most: 5_000_000, of: 'evaluation steps' },
  callDepth: { most: 100, of: 'nested calls' },
  listLength: { most: 100_000, of: 'items in a list or sample' },
  keptItems: { most: 5_000_000, of: 'items in all the results of a file' },
  scenePoints: { most: 200_000, of: 'points in a scene' },
} as const;

export type Limit = (typeof LIMITS)[keyof typeof LIMITS];

export function describeLimit({ most, of }: { most: number; of: string }): string {
  return `This goes past the limit of ${most.toLocaleString('en-US')} ${of}.`;
}
