import type { HostLanguage } from '../../../conventions/languages';
import type { Revision } from '../../text-change';
import { preprocessEditedBlock } from './edited-block';
import { type Pass, preprocess, type Preprocessed, type PreprocessorOptions } from './preprocess';
import type { Header, Headers } from './walk';

/** What a pass was told of one `#include`. */
interface Lookup {
  readonly path: string;
  readonly includer: Header | undefined;
  readonly found: Header | undefined;
}

/** Preprocesses the versions of one document. A pass over the whole text serves as long as edits stay in one block. */
export class PreprocessedVersions {
  private latest?: {
    readonly pass: Pass;
    readonly revision: Revision;
    readonly macros: string;
    readonly lookups: readonly Lookup[];
  };

  constructor(private readonly language: HostLanguage) {}

  of(text: string, options: PreprocessorOptions, revision?: Revision): Preprocessed {
    const macros = JSON.stringify([...(options.macros ?? [])]);
    const { latest, language } = this;
    const holds = ({ path, includer, found }: Lookup) => options.headers?.find(path, includer) === found;
    // In ShaderLab the macros change from one program to the next, with no directive between them.
    const isUsable = language !== 'shaderlab' && latest?.macros === macros && latest.lookups.every(holds);
    const edit = isUsable && revision && latest.revision.changeUntil(revision);
    const edited = edit && preprocessEditedBlock(latest.pass, text, edit, language);
    if (edited) return edited;
    const lookups: Lookup[] = [];
    const pass = preprocess(text, language, { ...options, headers: recording(options.headers, lookups) });
    this.latest = revision && { pass, revision, macros, lookups };
    return pass;
  }
}

function recording(headers: Headers | undefined, lookups: Lookup[]): Headers {
  return {
    find(path, includer) {
      const found = headers?.find(path, includer);
      lookups.push({ path, includer, found });
      return found;
    },
  };
}
