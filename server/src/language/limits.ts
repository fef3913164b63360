/** Set well above real use. Past one, a statement gets an error that names it, and the rest of the file still works. */
export const LIMITS = {
  fileLength: { max: 20_000_000, of: 'characters in a file' },
  statementLength: { max: 100_000, of: 'characters in a statement' },
  nesting: { max: 500, of: 'levels of nesting' },
  steps: { max: 5_000_000, of: 'evaluation steps' },
  callDepth: { max: 100, of: 'nested calls' },
  listLength: { max: 100_000, of: 'items in a list or sample' },
  keptItems: { max: 5_000_000, of: 'items in all the results of a file' },
  scenePoints: { max: 200_000, of: 'points in a scene' },
} as const;

export type Limit = (typeof LIMITS)[keyof typeof LIMITS];

export function describeLimit({ max, of }: { max: number; of: string }): string {
  return `This goes past the limit of ${max.toLocaleString('en-US')} ${of}.`;
}
