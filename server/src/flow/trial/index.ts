import type { Span } from '../../language/span';
import type { Value } from '../../language/value';
import { type Code, nameOf } from '../code';
import { record, type Recording, type Site } from '../sites';
import { type Chooser, type TrialInput, valuesOf } from './inputs';
import { type Loop, loopsIn } from './loops';
import { usesInput } from './measures';
import { TrialRun } from './run';
import { InputSearch } from './search';

export type { TrialInput } from './inputs';
export type { Loop, Turns } from './loops';
export type { TrialRun } from './run';

export type TrialValues = ReadonlyMap<string, Value>;

/** Runs one function with values for its inputs. It is valid as long as its `Code` is. */
export class Trial {
  readonly name: string;
  readonly span: Span;
  /** From its start up to its body. */
  readonly head: Span;
  private search: InputSearch | undefined;
  /** The search mostly ends with the very run that is asked for next. */
  private lastSearched: { readonly values: TrialValues; readonly recording: Recording } | undefined;
  private knownLoops: readonly Loop[] | undefined;

  private constructor(
    readonly code: Code,
    readonly site: Site,
  ) {
    const { span, bodySpan = span } = site.declaration;
    this.name = nameOf(site);
    this.span = span;
    this.head = { start: span.start, end: bodySpan.start };
  }

  /** For the innermost function around the offset, its head included. */
  static at(code: Code, offset: number): Trial | undefined {
    const { sites } = code;
    const [outer, item] = [sites.siteAt(offset), sites.itemAt(offset)];
    const inner = outer ? sites.sitesIn(outer) : item ? sites.sitesOf(item) : [];
    const headed = inner.find(({ declaration: { span } }) => span.start <= offset && offset < span.end);
    const site = headed ?? outer ?? inner.at(0);
    return site && new Trial(code, site);
  }

  static withId(code: Code, id: string): Trial | undefined {
    const split = id.lastIndexOf('#');
    const site = sitesNamed(code, id.slice(0, split)).at(Number(id.slice(split + 1)));
    return site && new Trial(code, site);
  }

  /** Finds the function again after edits: its name, and its position among those of that name. */
  get id(): string {
    const position = sitesNamed(this.code, this.name).findIndex((site) => site.declaration === this.site.declaration);
    return `${this.name}#${position}`;
  }

  /** In the order of the text. */
  get loops(): readonly Loop[] {
    return (this.knownLoops ??= loopsIn(this.site.declaration));
  }

  /** In the order of their first use. */
  inputs(choose: Chooser = () => undefined): TrialInput[] {
    this.search ??= new InputSearch(this.code.program, (values) => {
      this.lastSearched = { values, recording: this.record(values) };
      return this.lastSearched.recording;
    });
    return this.search.inputs(choose);
  }

  /** Whether the code can take a value of this type for the input. It can where the start's type was only a guess. */
  takes(name: string, value: Value): boolean {
    return usesInput(this.record(new Map([...valuesOf(this.inputs()), [name, value]])), name);
  }

  run(values: TrialValues): TrialRun {
    const last = this.lastSearched;
    this.lastSearched = undefined;
    return new TrialRun(this, values, last && areSame(last.values, values) ? last.recording : this.record(values));
  }

  private record(values: TrialValues): Recording {
    const supplied = [...values].map(([name, value]) => ({ name, value, origin: 'tried' as const }));
    const recording = this.code.sites.newRecording();
    const options = { isTrial: true, ignoresOpaqueCalls: true };
    record(recording, () => this.code.sites.runFunction(this.site, recording, options, supplied));
    return recording;
  }
}

function areSame(first: TrialValues, second: TrialValues): boolean {
  return first.size === second.size && [...first].every(([name, value]) => second.get(name) === value);
}

/** An inner function's name starts with its outer one's, so no other bodies need to be read. */
function sitesNamed({ sites, program }: Code, name: string): Site[] {
  const within = (site: Site): Site[] => {
    const own = nameOf(site);
    return name.startsWith(own) ? [...(own === name ? [site] : []), ...sites.sitesIn(site).flatMap(within)] : [];
  };
  return program.main.items.flatMap((item) => sites.sitesOf(item).flatMap(within));
}
