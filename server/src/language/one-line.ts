/** The text with one space for each line break and the blanks around it. Other blanks stay as they are. */
export function oneLine(text: string): string {
  // A pattern that sought the break itself would start afresh at every blank of a long run.
  return text.replace(/\s+/g, (blanks) => (/[\r\n]/.test(blanks) ? ' ' : blanks));
}
