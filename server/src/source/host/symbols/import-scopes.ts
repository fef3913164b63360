import { NONE } from '../../../language/fact';
import type { Span } from '../../../language/span';
import type { Import } from '../tree';
import type { Container, Outline } from './outline';

/** The imports of one file, by where they stand. One inside a function counts for the whole of that function. */
export class ImportScopes {
  /** A function goes by the position of its item. */
  private readonly byScope = new Map<Container | number, Import[]>();
  private readonly hasLocal: boolean;

  constructor(private readonly outline: Outline) {
    for (const each of outline.file.imports) {
      const scope = outline.functionPositionAround(each.span) ?? outline.containerAt(each.span.start);
      const imports = this.byScope.get(scope) ?? [];
      this.byScope.set(scope, imports);
      imports.push(each);
    }
    this.hasLocal = [...this.byScope.keys()].some((scope) => typeof scope === 'number');
  }

  /** Those that stand directly in a file, namespace or class. */
  in(container: Container): readonly Import[] {
    return this.byScope.get(container) ?? NONE;
  }

  /** Those of the function that is, or holds, a stretch of code. */
  around(span: Span | undefined): readonly Import[] {
    const position = span && this.hasLocal ? this.outline.functionPositionAround(span) : undefined;
    return position === undefined ? NONE : (this.byScope.get(position) ?? NONE);
  }

  /** The scopes with imports that hold for some code, the nearest first. */
  reaching(container: Container | undefined, span?: Span): (readonly Import[])[] {
    const scopes = [this.around(span)];
    for (let outer = container; outer; outer = outer.parent) scopes.push(this.in(outer));
    return scopes.filter(({ length }) => length > 0);
  }
}
