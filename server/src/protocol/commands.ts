/** The client's commands that the server puts in lenses, hovers and actions. Hovers may link to no others. */
export const COMMANDS = {
  /** Takes a URI and a position. */
  visualize: 'gameMath.visualize',
  /** Takes the text. */
  copy: 'gameMath.copy',
  chooseEngine: 'gameMath.chooseEngine',
  /** Takes a URI, and the start and end of an expression. */
  insertGiven: 'gameMath.insertGiven',
  /** Takes a URI and an offset. */
  tryFunction: 'gameMath.tryFunction',
  /** Takes a problem's code. */
  explainProblem: 'gameMath.explainProblem',
} as const;
