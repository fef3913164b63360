import { isEngineModule } from '../../../engines';
import { inAnyScript } from '../../any-script';
import { binding, nameAt } from '../lowering/opaque';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement, Import } from '../tree';

/** Imported inside a function, these mean what they would at the top of the file. */
const isMathModule = (source: string) => source === 'math' || isEngineModule(source, 'python');

const IMPORT = /\bimport\b/g;

export function imports(root: Syntax): Import[] {
  return root
    .withKeyword(IMPORT)
    .filter((node) => !node.hasError && node.type !== 'future_import_statement')
    .flatMap((node) => importsOf(node).filter((each) => isFileWide(node, each)));
}

/** What an import inside a function or class binds is a local name without a value. */
export function importStatement(node: Syntax): HostStatement[] {
  const local = importsOf(node).filter((each) => !isFileWide(node, each));
  const names = local.flatMap((each) => each.names ?? []).map(({ local: name }) => nameAt(node.span, name));
  return names.length > 0 ? [binding(node.span, names)] : [];
}

function isFileWide({ source: file, start }: Syntax, { source }: Import): boolean {
  const text = file.parsed.text.slice(0, start);
  if (isMathModule(source) || start === 0 || /[\n\uFEFF]/.test(text[start - 1])) return true;
  // Under a module's `if` or `try`, the nearest line that is not indented is no definition.
  const outermost = text.match(inAnyScript(/^[A-Za-z_]+/gm))?.at(-1);
  return outermost !== 'def' && outermost !== 'class' && outermost !== 'async';
}

function importsOf(node: Syntax): Import[] {
  const { span } = node;
  const module = node.field('module_name');
  const listed = node.fields('name').map((each) => ({
    path: (each.field('name') ?? each).code,
    alias: each.field('alias')?.text,
  }));
  if (!module) {
    return listed.map(({ path, alias }) => {
      const source = alias ? path : path.split('.')[0];
      return { span, source, names: [{ local: alias ?? source }] };
    });
  }
  const names = listed.map(({ path, alias }) => ({ local: alias ?? path, imported: path }));
  return [{ span, source: module.code, names: node.child('wildcard_import') ? undefined : names }];
}
