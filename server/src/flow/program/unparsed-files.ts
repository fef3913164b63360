import type { Entity } from '../../source/host/symbols/entries';
import {
  classDeclarationOf,
  type Container,
  lastNameOf,
  originalOf,
  type Outline,
} from '../../source/host/symbols/outline';
import { unsure } from './entities';
import type { RelatedFiles } from './related-files';

export const STILL_READING = unsure('Other files are still being read.');

/** Each method gives an `unsure` entity if a file that a limit kept from being parsed may declare the name. */
export class UnparsedFiles {
  constructor(private readonly relatedFiles: RelatedFiles) {}

  /** The container may have more declarations of the name than those that were seen. */
  mayRedeclare(name: string, seen: Entity | undefined, container: Container): Entity | undefined {
    const [named] = seen?.kind === 'containers' ? seen.containers : [undefined];
    if (named && this.lacksParts(named)) return inParts(named);
    if (container.kind === 'file' || container.kind === 'namespace') {
      if (named?.kind === 'namespace') return undefined;
      return this.relatedFiles.namesBeyond(container.outline) ? this.inHeaders(name, container.outline) : STILL_READING;
    }
    // Only a method can have more overloads elsewhere. Constructors are exempt: `unsure` ones would count as none.
    const mayBeOverloaded = seen?.kind === 'functions' && seen.functions[0].declaration.role !== 'constructor';
    const isProperty = mayBeOverloaded && /^[gs]etter$/.test(seen.functions[0].declaration.role ?? '');
    return mayBeOverloaded && !isProperty && this.lacksParts(container) ? inParts(container) : undefined;
  }

  /** A member that was not seen may hide the name's meaning outside the class. */
  mayHide(
    name: string,
    outside: Entity | undefined,
    home: Container,
    unseenBases: () => readonly string[],
  ): Entity | undefined {
    const container = originalOf(home);
    if (outside && outside.kind !== 'containers' && this.lacksParts(container)) return inParts(container);
    const beyond = this.relatedFiles.namesBeyond(container.outline);
    const mayInherit = beyond?.has(`.${name}`) && unseenBases().some((base) => beyond.has(lastNameOf(base)));
    return mayInherit ? inHeader(name) : undefined;
  }

  /** For a bare name, or one after its namespace. */
  inHeaders(name: string, from: Outline): Entity | undefined {
    return this.relatedFiles.namesBeyond(from)?.has(name) ? inHeader(lastNameOf(name)) : undefined;
  }

  private lacksParts(container: Container): boolean {
    const isPartial = classDeclarationOf(container)?.partial ?? false;
    return isPartial && !this.relatedFiles.withPartsOf(container.outline, container.name);
  }
}

const inHeader = (name: string) =>
  unsure(`${name} may be declared in a header past the limit on those that are parsed.`);
const inParts = ({ name }: Container) => unsure(`The project has too many files to find all the parts of ${name}.`);
