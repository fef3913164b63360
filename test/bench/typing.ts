import assert from 'node:assert/strict';

/** Gives keystrokes at the first `eye` vector past the middle of an open file. Each awaits the hints in view. */
export async function typingIn(file, text) {
  const all = text.split('\n');
  const line = all.findIndex((each, number) => number >= Math.floor(all.length / 2) - 1 && /eye.*, 2\.0/.test(each));
  const commentLine = all.findIndex((each, number) => number > line && /^\s*(?:\/\/|#) = /.test(each));
  const digit = { line, character: all[line].indexOf(', 2.0') + ', '.length };
  let [number, keystrokes] = ['2.0', 0];
  await file.hintsAround(line);
  return {
    /** Changes a number to one that it has never been, so that no text comes twice. The comment below must follow. */
    async typeDigit(round, linesAsked) {
      const isLarge = round % 2 === 0;
      file.replace(digit, number.length, (number = `${isLarge ? 72 : 2}.0${++keystrokes}`));
      const hints = await file.hintsAround(line, linesAsked);
      const { label } = hints.find(({ position }) => position.line === commentLine);
      assert.match(label, isLarge ? /, 7\d[.,]/ : /, [12][.,]/);
    },
    async typeBrace(round) {
      file.replace({ line, character: 0 }, round % 2, round % 2 === 0 ? '{' : '');
      await file.hintsAround(line);
    },
  };
}
