// Writes the copies of the engines' tables that are needed where engines/ cannot be imported.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { ENGINES } from '../server/src/engines';

export const GENERATE_COMMAND = 'npm run generate';

const ids = ['generic', ...ENGINES.map(({ id }) => id)];

function table(): string {
  const conventions = ENGINES.map(({ id, convention }) => [id, convention]);
  const signs = ENGINES.flatMap(({ marks: { imports, names, words } }) => [imports, names, words]).filter(Boolean);
  const endings = ENGINES.flatMap(({ sceneFiles }) => sceneFiles?.endings ?? []);
  return `// Generated from server/src/engines by \`${GENERATE_COMMAND}\`, for the layers below it and for the client.

    export const DECLARED_CONVENTIONS = ${JSON.stringify(Object.fromEntries(conventions))} as const;

    export const ENGINE_SIGNS = [${signs.join()}];

    export const ENGINE_SCENE_ENDINGS = ${JSON.stringify(endings)};`;
}

function manifest(text: string): string {
  const contents = JSON.parse(text);
  Object.assign(contents.contributes.configuration.properties['gameMath.engine'], {
    enum: ['auto', ...ids],
    enumDescriptions: [
      "Recognise the engine from each file's imports, names and project",
      'No engine: right-handed, +Y up, −Z forward',
      ...ENGINES.map(({ description, convention }) => description ?? convention.title),
    ],
  });
  return JSON.stringify(contents, undefined, 2);
}

const grammar = (text: string) => text.replace(/\(generic\|[\w|]+\)/, `(${ids.join('|')})`);

/** Each file that is generated in whole or in part, with the text that it should have. */
export function generatedFiles(): Promise<[path: string, text: string][]> {
  const updates = {
    'server/src/conventions/generated.ts': table,
    'package.json': manifest,
    'syntaxes/gmath.tmLanguage.json': grammar,
  };
  return Promise.all(
    Object.entries(updates).map(async ([path, update]) => [
      path,
      await format(update(readFileSync(path, 'utf8')), { ...(await resolveConfig(path)), filepath: path }),
    ]),
  );
}

if (require.main === module) {
  void generatedFiles().then((files) => files.forEach(([path, text]) => writeFileSync(path, text)));
}
