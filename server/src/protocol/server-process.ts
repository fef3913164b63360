/** Node's flags for the server, which cannot be set once it runs. */
export const SERVER_NODE_FLAGS: readonly string[] = [
  // The young generation would otherwise grow to twice this, and be no quicker for it.
  '--max-semi-space-size=8',
  // By default four threads collect garbage and optimise. Each takes memory, and on few cores they delay the answers.
  '--v8-pool-size=1',
];
