import { oneLine } from '../../language/one-line';

/** A user's text as Markdown that shows just that text: no links, markup, HTML or `$(icon)`. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_{}[\]<>#|~&!@:$]|(?<=www)\./g, '\\$&');
}

function fenceFor(text: string, shortest: number): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  return '`'.repeat(Math.max(shortest, longest + 1));
}

export function inlineCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${oneLine(text)}${padding}${fence}`;
}

export function codeBlock(text: string, language = 'gmath'): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

export interface Link {
  readonly title: string;
  readonly command: string;
  readonly args?: readonly unknown[];
}

export function commandLink({ title, command, args = [] }: Link): string {
  const query = encodeURIComponent(JSON.stringify(args)).replace(/[()]/g, (bracket) =>
    bracket === '(' ? '%28' : '%29',
  );
  return `[${escapeMarkdown(title)}](command:${command}?${query})`;
}

const [LAYOUT_START, LAYOUT_MIDDLE, LAYOUT_END] = [
  '<table><tr><td>\n\n',
  '\n\n</td><td>\n\n',
  '\n\n</td></tr></table>',
];

/** Blocks with an ASCII SVG to their right. A hover is about twelve lines high, so below them it would be out of sight. */
export function besideImage(blocks: readonly string[], description: string, svg: string): string {
  const image = `![${escapeMarkdown(description)}](data:image/svg+xml;base64,${btoa(svg)})`;
  return LAYOUT_START + blocks.join('\n\n') + LAYOUT_MIDDLE + image + LAYOUT_END;
}

/** For editors that would show an image's data and its layout as text. */
export function withoutImages(markdown: string): string {
  return markdown.replace(new RegExp(`${LAYOUT_START}|${LAYOUT_MIDDLE}.*${LAYOUT_END}`, 'g'), '');
}
