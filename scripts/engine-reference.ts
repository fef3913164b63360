import { writeFileSync } from 'node:fs';
import { CONVENTIONS, type Convention } from '../server/src/conventions/engines';
import type { HostLanguage } from '../server/src/conventions/languages';
import { ENGINES } from '../server/src/engines';
import { namesOfLanguage } from '../server/src/flow/languages/vocabulary';
import type { Names, Namespace } from '../server/src/engines/toolkit';
import { handednessOf } from '../server/src/math/frame';
import type { Vec3 } from '../server/src/math/vector';

export const REFERENCE_PATH = 'docs/engine-reference.md';
export const REFERENCE_COMMAND = 'npx tsx scripts/engine-reference.ts';

const LANGUAGES: readonly (readonly [HostLanguage, string])[] = [
  ['cpp', 'C and C++'],
  ['csharp', 'C#'],
  ['gdshader', "Godot's shading language"],
  ['typescript', 'JavaScript and TypeScript'],
  ['lua', 'Lua'],
  ['python', 'Python'],
  ['rust', 'Rust'],
];

const INTRODUCTION = `<!-- Generated from server/src/engines by \`${REFERENCE_COMMAND}\`. -->

# Engine reference

The conventions and the bound names of each engine. [Engines](engines.md) says how they are used.

## Conventions

The Euler order is the engine's default, as a product from left to right: YXZ is Ry·Rx·Rz, so Z acts first. An engine's
own name for it may read the other way. The quaternion order is that of its constructor's arguments.`;

/** The text of the reference page, from the engines' tables. */
export function engineReference(): string {
  const engines = ENGINES.toSorted((a, b) => titleOf(a).localeCompare(titleOf(b), 'en'));
  const headings = [
    'Engine',
    'Id',
    'Hand',
    'Right',
    'Up',
    'Forward',
    'Unit',
    'Clip depth',
    'Euler angles',
    'Quaternion',
  ];
  const sections = [
    INTRODUCTION,
    table(headings, [CONVENTIONS.generic, ...engines.map(({ id }) => CONVENTIONS[id])].map(conventionRow)),
    '## What the bindings were checked against',
    table(
      ['Engine', 'Checked against'],
      engines.map((engine) => [titleOf(engine), engine.checkedAgainst]),
    ),
    ...engines.flatMap((engine) =>
      engine.hosts.flatMap(({ names, languages }, position) =>
        names ? [`## ${titleOf(engine)}${position > 0 ? ` in ${languages[0]}` : ''}`, listNames(names(new Set()))] : [],
      ),
    ),
    ...LANGUAGES.flatMap(([language, title]) => [`## ${title}`, listNames(namesOfLanguage(language))]),
  ];
  return `${sections.join('\n\n')}\n`;
}

const titleOf = ({ id }) => CONVENTIONS[id].title;
const quoted = (names: readonly string[]) => `\`${names.join(' ')}\``;

/** Padded as Prettier would pad it. */
function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((_, at) => Math.max(3, ...[headings, ...rows].map((cells) => cells[at].length)));
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...rows];
  return lines.map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`).join('\n');
}

function axisName(axis: Vec3): string {
  const index = axis.findIndex((component) => component !== 0);
  return `${axis[index] > 0 ? '+' : '−'}${'XYZ'[index]}`;
}

function conventionRow({ title, engine, frame, clipDepth, eulerOrder, eulerUnit, quaternionOrder }: Convention) {
  return [
    title,
    `\`${engine}\``,
    handednessOf(frame),
    ...[frame.right, frame.up, frame.forward].map(axisName),
    frame.metresPerUnit === 1 ? 'm' : 'cm',
    clipDepth === 'zeroToOne' ? '0 to 1' : '−1 to 1',
    `${eulerOrder}, ${eulerUnit}`,
    quaternionOrder,
  ];
}

/** One line for each namespace or type, under the first of its paths. Those with the same members share a line. */
function listNames(names: Names): string {
  const pathsByMembers = new Map<string, string[]>();
  const seen = new Set<Namespace>();
  const visit = (path: string, space: Namespace) => {
    if (seen.has(space)) return;
    seen.add(space);
    const children = space.names().map((name) => [name, space.find(name)] as const);
    const isLeaf = ([, child]) => child.names().length === 0 && !child.type?.memberNames().length;
    // `perspective<float>` goes without saying beside `perspective`.
    const isInstance = ([name]) => name.includes('<') && space.find(name.replace(/<.*/, '')) !== undefined;
    const statics = children.filter((child) => isLeaf(child) && !isInstance(child)).map(([name]) => name);
    const members = [...statics, ...(space.type?.memberNames() ?? []).map((name) => `.${name}`)];
    if (members.length > 0) pathsByMembers.set(quoted(members), [...(pathsByMembers.get(quoted(members)) ?? []), path]);
    for (const [name, child] of children.filter((each) => !isLeaf(each))) visit(path ? `${path}.${name}` : name, child);
  };
  visit('', names);
  const lines = [...pathsByMembers].map(
    ([members, paths]) => `- ${paths[0] ? quoted(paths) : 'Top level'}: ${members}`,
  );
  if (names.numberMethods.size > 0) lines.push(`- Methods of numbers: ${quoted([...names.numberMethods.keys()])}`);
  return lines.join('\n');
}

if (require.main === module) writeFileSync(REFERENCE_PATH, engineReference());
