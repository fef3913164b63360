// Imported on first need. A bundler that splits the program cannot do that with a CommonJS package's own names.
export { Edit, Language, Parser } from 'web-tree-sitter';
