import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The server's layers. Each may import those before it, and none after. */
const LAYERS = [
  'math',
  'conventions',
  'protocol',
  'language',
  'library',
  'engines',
  'source',
  'flow',
  'analysis',
  'features',
  'lsp',
  'cli',
];
const FRONT_DOORS = ['lsp', 'cli'];

function forbidImports(files, ...patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** The folders of flow/, in the same way. The files at its top stand between the interpreter and the last two. */
const FLOW_LAYERS = ['values', 'languages', 'program', 'interpreter', '(code|sites|host-document)', 'trial', 'live'];

function layerPatterns(layer, position) {
  const later = LAYERS.slice(position + 1).join('|');
  const upward = {
    regex: `^(\\.\\.?/)+((${later})(/|$)|(client|webview)/)`,
    message: `${layer} may import only the layers before it.`,
  };
  // A sibling file may share a layer's name, so only paths that leave the folder count.
  if (layer !== 'protocol') upward.regex = upward.regex.replace('\\.\\.?/', '\\.\\./');
  const outside = {
    regex: layer === 'math' ? '^[^.]' : '^(node:|vscode$|vscode-languageserver(/|$)|three|mathjs)',
    message: 'Only lsp/ and cli/ touch the protocol, files and the process; math/ imports nothing.',
  };
  return FRONT_DOORS.includes(layer) ? [upward] : [upward, outside];
}

function layerRule(layer, position) {
  return forbidImports([`server/src/${layer}/**`, `server/src/${layer}.ts`], ...layerPatterns(layer, position));
}

/** A later entry replaces the patterns of an earlier one, so each repeats those of flow/ as a whole. */
function flowRule(layer, position) {
  const isTop = layer.startsWith('(');
  const upward = {
    regex: `^${isTop ? '\\./' : '(\\.\\./)+(flow/)?'}(${FLOW_LAYERS.slice(position + 1).join('|')})(/|$)`,
    message: `flow/${layer} may import only the parts of flow/ before it.`,
  };
  const files = [isTop ? 'server/src/flow/*.ts' : `server/src/flow/${layer}/**`];
  return forbidImports(files, ...layerPatterns('flow', LAYERS.indexOf('flow')), upward);
}

export default defineConfig(
  { ignores: ['dist', '**/.cache', '.vscode-test', 'examples', 'test/conformance/cases', 'test/**/fixtures'] },
  javascript.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' } },
  {
    files: ['{client,server,webview}/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylistic],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['test/**/*.ts', 'scripts/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.mjs'],
    languageOptions: {
      globals: {
        console: 'readonly',
        fetch: 'readonly',
        performance: 'readonly',
        process: 'readonly',
        URL: 'readonly',
      },
    },
  },
  LAYERS.map(layerRule),
  FLOW_LAYERS.slice(0, -1).map(flowRule),
  {
    // The interpreter works from the lowered tree alone, so that no blank or comment can change a value.
    files: ['server/src/flow/{values,languages,program,interpreter}/**'],
    // These use the text only to find, and to cache, what they then read from the tree.
    ignores: ['server/src/flow/program/{related-files,summaries}.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'text', message: 'Have the lowering put this fact on the tree.' },
      ],
    },
  },
  {
    files: ['server/src/flow/{values,interpreter}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name="language"], ObjectPattern > Property[key.name="language"]',
          message: 'Ask for a rule of flow/languages, not for the language.',
        },
      ],
    },
  },
  forbidImports(['{client,webview}/src/**'], {
    regex: '/server/src/(?!protocol(/|$))',
    message: 'The client and the webview know the server through its protocol alone.',
  }),
);
