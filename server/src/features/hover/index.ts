import type { Analysis } from '../../analysis/analysis';
import type { Entry } from '../../analysis/entries';
import type { Call } from '../../language/call';
import { display } from '../../language/display';
import type { Assumption, Known, Unknown } from '../../language/fact';
import { fullMessage } from '../../language/problem';
import { visibleParameters } from '../../language/signature';
import { touches, type Span } from '../../language/span';
import { freeNames, expressionsOf } from '../../language/tree';
import { walkTrace } from '../../language/trace';
import { LIBRARY_FUNCTIONS } from '../../library';
import { COMMANDS } from '../../protocol/commands';
import type { Settings } from '../../protocol/settings';
import { LineIndex } from '../../source/lines';
import { spellBindings } from '../given';
import { textToCopy } from '../reading';
import { describeBasis } from '../reading/basis';
import { describeAxes, describeEulerForm } from '../reading/convention';
import { TRY_TITLE } from '../trial/actions';
import { documentFunction } from './documentation';
import { commandLink, escapeMarkdown, inlineCode, type Link } from './markdown';
import { subjectInCode, subjectInEntry, type HoverTarget } from './subject';
import { describeInFull } from './value';

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

export interface HoverOptions {
  readonly settings: Settings;
  /** Whether the editor has our commands to link to. */
  readonly hasCommands: boolean;
  /** Whether an entry's problem is in Problems already, so that the editor shows it on hover itself. */
  readonly isReported: (entry: Entry) => boolean;
}

export function findHover(analysis: Analysis, offset: number, options: HoverOptions): Hover | undefined {
  const entry = analysis.entries.at(offset);
  if (entry) return touches(entry.span, offset) ? hoverOnEntry(analysis, entry, offset, options) : undefined;
  const subject = options.settings.hoverOnCode ? subjectInCode(analysis, offset) : undefined;
  return subject && { span: subject.span, markdown: describeSubject(analysis, subject, [], options).join('\n\n') };
}

function hoverOnEntry(analysis: Analysis, entry: Entry, offset: number, options: HoverOptions): Hover | undefined {
  const { problem, isExplicit, shown, facts } = analysis.resultOf(entry);
  if (!problem && !shown && !isExplicit) return undefined;
  const subject = subjectInEntry(analysis, entry, offset);
  const isFault = facts.some(({ status }) => status === 'failed');
  const quiet =
    problem && isFault && !isExplicit && !options.isReported(entry)
      ? [`Game Math: ${escapeMarkdown(fullMessage(problem))}`]
      : [];
  const manual = documentationAt(analysis, entry, offset);
  const blocks =
    subject && subject.trace.fact.status !== 'failed' ? describeSubject(analysis, subject, manual, options) : manual;
  const markdown = [...quiet, ...blocks].join('\n\n');
  return markdown === '' ? undefined : { span: subject?.span ?? entry.span, markdown };
}

/** The manual of the built-in function whose name is under the pointer. */
function documentationAt(analysis: Analysis, entry: Entry, offset: number): string[] {
  const name = expressionsOf(entry.parsed.statement)
    .flatMap((expression) => freeNames(expression))
    .find(({ span }) => touches(span, offset))?.name;
  const scope = analysis.scopeAt(entry.span.start);
  const callable = name === undefined || scope.ownerOf(name) ? undefined : scope.builtInFunction(name);
  return callable ? documentFunction(callable.otherwise ?? callable) : [];
}

function describeSubject(
  analysis: Analysis,
  { span, trace }: HoverTarget,
  manual: readonly string[],
  options: HoverOptions,
): string[] {
  const { fact, call } = trace;
  const digits = options.settings.significantDigits;
  const convention = analysis.conventionAt(span.start);
  const link = (target: Link) => (options.hasCommands ? commandLink(target) : undefined);
  const footer = (...links: Link[]) => {
    const engine =
      link({ title: convention.title, command: COMMANDS.chooseEngine }) ?? escapeMarkdown(convention.title);
    return [
      [`${engine}: ${describeAxes(convention)}`, ...links.flatMap((target) => link(target) ?? [])].join(' · '),
      ...(manual.length > 0 ? ['---', ...manual] : []),
    ];
  };
  if (fact.status === 'failed') return [];
  const isOpen = fact.status === 'unknown' || fact.assumptions.length > 0;
  const trying: Link[] =
    isOpen && analysis.code?.functionAt(span.start)
      ? [{ title: TRY_TITLE, command: COMMANDS.tryFunction, args: [analysis.uri, span.start] }]
      : [];
  if (fact.status === 'unknown') {
    const supply: Link = {
      title: 'Give example values',
      command: COMMANDS.insertGiven,
      args: [analysis.uri, span.start, span.end],
    };
    return [describeUnknown(fact), ...footer(...trying, ...(spellBindings(fact.inputs).length > 0 ? [supply] : []))];
  }
  const { line, column } = new LineIndex(analysis.text.slice(0, span.start)).positionOf(span.start);
  const notes = new Set(walkTrace(trace).flatMap((part) => part.call?.notes ?? []));
  const basis = describeBasis(fact, digits);
  const naming = { name: analysis.text.slice(span.start, span.end), trace: trace.definition?.() ?? trace };
  return [
    // The end of a long hover is out of sight, so it starts by saying that the value is not exact.
    ...(basis === undefined ? [] : [`**${escapeMarkdown(basis[0].toUpperCase() + basis.slice(1))}**`]),
    ...describeInFull(fact.value, convention, digits, naming),
    ...(call ? labelArguments(call, digits) : []),
    ...[...notes].map(escapeMarkdown),
    ...describeGrounds(fact, digits),
    ...footer(
      ...trying,
      { title: 'Visualize', command: COMMANDS.visualize, args: [analysis.uri, { line, character: column }] },
      { title: 'Copy', command: COMMANDS.copy, args: [textToCopy(fact.value, digits)] },
    ),
  ];
}

/** A rotation's constructor is where order and unit get mixed up, so it says which argument is which. */
function labelArguments(call: Call, digits: number): string[] {
  const { overload, callable, value } = call;
  const isRotation = value.kind === 'quat' || value.kind === 'euler';
  const builds = overload.meaning === 'euler' || overload.meaning === 'axisAngle' || overload.meaning === 'wxyz';
  if (!builds && !(isRotation && overload.meaning === 'components')) return [];
  const labelled = visibleParameters(overload).flatMap(({ name, unit }, parameter) => {
    const argument = call.argumentFor(parameter);
    if (!argument || name === undefined) return [];
    const isBare = !('angle' in argument && argument.angle);
    return [
      `${name} ${inlineCode(display(argument, digits))}${unit && isBare && !overload.eulerForm ? ` ${unit}` : ''}`,
    ];
  });
  const form = overload.eulerForm?.(call);
  const isOurs = LIBRARY_FUNCTIONS.get(callable.name) === callable;
  if (labelled.length === 0) return [];
  return [`Arguments: ${labelled.join(', ')}${form && !isOurs ? ` (${describeEulerForm(form)})` : ''}`];
}

const ORIGINS: Record<Assumption['origin'], string> = {
  given: 'from a given',
  initialiser: 'its initialiser',
  default: "the parameter's default",
  tried: 'tried in the panel',
  live: 'live from the debugger',
};

/** What a value rests on: each assumption, and the other files that it was read from. */
function describeGrounds({ assumptions, files = [] }: Known, digits: number): string[] {
  const assumed = assumptions.map(({ name, value, origin, remark }) => {
    const source = `${ORIGINS[origin]}${remark === undefined ? '' : `; ${escapeMarkdown(remark)}`}`;
    return `- ${inlineCode(`${name} = ${display(value, digits)}`)}: ${source}`;
  });
  const names = files.map((uri) => inlineCode(decodeURIComponent(uri.slice(uri.lastIndexOf('/') + 1))));
  return [assumed.join('\n'), names.length > 0 ? `Read from ${names.join(', ')}.` : ''].filter((block) => block !== '');
}

function describeUnknown({ inputs, reason }: Unknown): string {
  const needs = inputs.length > 0 ? `Depends on ${inputs.map(({ name }) => inlineCode(name)).join(', ')}.` : undefined;
  return (
    [needs, reason && escapeMarkdown(reason)].filter(Boolean).join(' ') || 'This has no value before the program runs.'
  );
}
