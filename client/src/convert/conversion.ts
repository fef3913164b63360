import * as vscode from 'vscode';
import type { Conversion, ConvertParams, Cursor, Goal, TypedAnswer } from '../../../server/src/protocol/convert';
import { CONVERT_REQUEST } from '../../../server/src/protocol/requests';
import { copy } from '../commands';
import { EditRefusal, replaceText } from '../editing';
import type { Panel } from '../panel';
import type { Server } from '../server';
import { digitsFor, excerptAround, literally } from './excerpt';
import { pickChoice } from './picker';

/** Enough on either side of a bare cursor for a printed matrix. */
const CURSOR_REACH = 1200;
const NOTICE_MILLISECONDS = 8000;

/** The commands that name their result, and so need no picker where it is sure. */
const SHORTCUTS: readonly Goal[] = ['quaternion', 'euler', 'radians', 'degrees', 'code'];

const EXAMPLES: Partial<Record<Goal, string>> = {
  quaternion: '0, 90, 0',
  euler: '0, 0.7071, 0, 0.7071',
  radians: '90',
  degrees: 'pi / 2',
  value: 'normalize(3, 4)',
};

export async function convert(goal: Goal, server: Server, panel: Panel): Promise<void> {
  const warning = await run(goal, server, panel);
  if (warning !== undefined) void vscode.window.showWarningMessage(literally(warning));
}

/** Runs one command from the first question to the edit. Resolves to what the user must be told. */
async function run(goal: Goal, server: Server, panel: Panel): Promise<string | undefined> {
  const editor = goal === 'inspect' ? undefined : vscode.window.activeTextEditor;
  const version = editor?.document.version;
  const text = goal === 'inspect' || goal === 'code' ? await vscode.env.clipboard.readText() : undefined;
  if (text?.trim() === '') return 'The clipboard holds no text.';
  let parameters: ConvertParams = {
    goal,
    text,
    uri: editor?.document.uri.toString(),
    cursors: editor ? cursorsOf(editor) : [],
    digits: digitsFor(editor?.document),
  };

  for (;;) {
    const offer = await server.request(CONVERT_REQUEST, parameters);
    if (!offer) return 'The conversion failed. The Game Math output has the cause.';
    if (offer.kind === 'refused') return offer.reason;
    if (offer.kind === 'noValue') {
      const answered = await ask(valueQuestion(goal, offer.missingInputs), server, parameters);
      if (!answered) return undefined;
      parameters = answered;
      continue;
    }
    if (offer.items) {
      panel.open();
      panel.showItems('clipboard', offer.items);
    }

    const [first] = offer.choices;
    const isSure =
      SHORTCUTS.includes(goal) &&
      offer.choices.length === 1 &&
      'edits' in first &&
      first.action === 'replace' &&
      !first.caution;
    const picked = isSure
      ? { choice: first, action: first.action }
      : await pickChoice(offer.heading, offer.choices, editor !== undefined);
    if (!picked) return undefined;
    const { choice, action } = picked;
    if ('answers' in choice) {
      const next: ConvertParams = { ...parameters, ...choice.answers };
      const answered = choice.typed ? await ask(choice.typed, server, next) : next;
      if (!answered) return undefined;
      parameters = answered;
    } else if (action === 'copy' || !editor) return copy(choice.text).then(() => offer.notice);
    else if (editor.document.version === version) return (await replace(editor.document, choice)) ?? offer.notice;
    else return 'The text has changed meanwhile, so nothing was replaced.';
  }
}

function cursorsOf({ document, selections }: vscode.TextEditor): Cursor[] {
  return selections.map((selection) => {
    const [start, end] = [document.offsetAt(selection.start), document.offsetAt(selection.end)];
    const excerpt = selection.isEmpty
      ? excerptAround(document, start, CURSOR_REACH)
      : { start, text: document.getText(selection) };
    return { start, end, excerpt };
  });
}

function valueQuestion(goal: Goal, missingInputs: string | undefined): TypedAnswer {
  const cause = missingInputs
    ? `The value at the cursor depends on ${literally(missingInputs)}`
    : 'There is no value at the cursor';
  const prompt = `${cause}. Type one, as code or as a log prints it`;
  return { answer: 'text', prompt, example: EXAMPLES[goal] ?? 'P=15 Y=40 R=-25' };
}

/** The parameters with the typed answer, which the server checks while it is typed. Nothing if the user gives up. */
async function ask(
  { answer, prompt, example }: TypedAnswer,
  server: Server,
  parameters: ConvertParams,
): Promise<ConvertParams | undefined> {
  const answered = (text: string): ConvertParams => ({ ...parameters, [answer]: text });
  const typed = await vscode.window.showInputBox({
    prompt,
    placeHolder: example,
    ignoreFocusOut: true,
    async validateInput(text) {
      const offer = text.trim() === '' ? null : await server.request(CONVERT_REQUEST, answered(text));
      return offer?.kind === 'refused' ? literally(offer.reason) : undefined;
    },
  });
  return typed ? answered(typed) : undefined;
}

/** Writes the conversion as one undo step. Resolves to the reason if it cannot. */
async function replace(
  document: vscode.TextDocument,
  { edits, group, remark }: Conversion,
): Promise<string | undefined> {
  try {
    await replaceText(document, document.version, edits);
  } catch (error) {
    if (error instanceof EditRefusal) return `${error.message} Copy the result instead.`;
    throw error;
  }
  if (remark) vscode.window.setStatusBarMessage(literally(`${group} · ${remark}`), NOTICE_MILLISECONDS);
  return undefined;
}
