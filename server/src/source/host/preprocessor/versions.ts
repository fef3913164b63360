import type { HostLanguage } from '../../../conventions/languages';
import type { Revision } from '../../text-change';
import { preprocessEditedBlock } from './edited-block';
import { type Pass, preprocess, type Preprocessed, type PreprocessorOptions } from './preprocess';

/** Preprocesses the versions of one document. A pass over the whole text serves as long as edits stay in one block. */
export class PreprocessedVersions {
  private latest?: { readonly pass: Pass; readonly revision: Revision; readonly options: PreprocessorOptions };

  constructor(private readonly language: HostLanguage) {}

  /** The macros and the headers are compared by identity. */
  of(text: string, options: PreprocessorOptions, revision?: Revision): Preprocessed {
    const { latest, language } = this;
    const isAlike = latest?.options.macros === options.macros && latest?.options.headers === options.headers;
    // In ShaderLab the macros change from one program to the next, with no directive between them.
    const edit = isAlike && language !== 'shaderlab' && revision && latest?.revision.changeUntil(revision);
    const edited = latest && edit && preprocessEditedBlock(latest.pass, text, edit, language);
    if (edited) return edited;
    const pass = preprocess(text, language, options);
    this.latest = revision && { pass, revision, options };
    return pass;
  }
}
