import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MAX_LIGHT_STEPS } from '../../server/src/analysis/postponed';
import { MAX_DRAWN } from '../../server/src/features/scene/drawable';
import { MAX_NUMBERS } from '../../server/src/features/scene/handles';
import { MAX_ITEMS } from '../../server/src/features/scene';
import { FLOW_LIMITS } from '../../server/src/flow/values/limits';
import { MAX_SEARCH_STEPS } from '../../server/src/flow/trial/attempts';
import { LIMITS } from '../../server/src/language/limits';
import { MAX_MILLISECONDS, SHORT_TEXT } from '../../server/src/source/host/parsing/trees';
import { MAX_TOKENS } from '../../server/src/source/host/preprocessor/expansion';
import { MAX_SCANNED_FILES } from '../../server/src/source/project/classes';
import { MAX_FOLDERS } from '../../server/src/source/project/file-index';
import { MAX_HEADERS } from '../../server/src/source/project/headers';
import { MAX_REACHED_HEADERS } from '../../server/src/source/project/include-graph';
import { MAX_TRIAL_STEPS } from '../../server/src/features/trial/work';
import { TIMEOUT_MILLISECONDS } from '../../client/src/debugger/frame-requests';
import { MAX_REQUESTS, MAX_ROWS } from '../../server/src/source/debugger/tree';
import { MAX_PATH_LENGTH, MAX_LIST_LENGTH } from '../../server/src/source/debugger/frame';

const CONSTANTS = {
  'Characters in a file': LIMITS.fileLength.max,
  'Characters in a statement': LIMITS.statementLength.max,
  'Levels of nesting': LIMITS.nesting.max,
  'Steps for a statement, its built-in functions included': LIMITS.steps.max,
  'Nested calls in a statement': LIMITS.callDepth.max,
  'Items in a list or sample': LIMITS.listLength.max,
  'Items in all the results of a file': LIMITS.keptItems.max,
  'Points in a drawing': LIMITS.scenePoints.max,
  'Values of a file in the panel': MAX_ITEMS,
  'Number fields of one value': MAX_NUMBERS,
  'Size of a number that is drawn': MAX_DRAWN,
  'Steps for a function of the code': FLOW_LIMITS.steps,
  "Steps in which a function's calls and loops are followed": FLOW_LIMITS.thoroughSteps,
  'Those steps in one statement of the code': FLOW_LIMITS.thoroughStatementSteps,
  'Turns of a counted loop': FLOW_LIMITS.iterations,
  'Nested calls in the code': FLOW_LIMITS.callDepth,
  'Items in an array of the code': FLOW_LIMITS.listLength,
  'Milliseconds to parse a file': MAX_MILLISECONDS.base,
  'Further milliseconds for each million characters': MAX_MILLISECONDS.perCharacter * 1e6,
  'Characters in a file whose syntax errors are parsed afresh': SHORT_TEXT,
  'Tokens from one use of a macro': MAX_TOKENS,
  'Headers whose names one file sees': FLOW_LIMITS.includedFiles,
  'Headers whose macros one file sees': MAX_HEADERS,
  'Headers that are skimmed for one file': MAX_REACHED_HEADERS,
  'Folders in a project': MAX_FOLDERS,
  'C# or GDScript files in a project': MAX_SCANNED_FILES,
  'Steps in which calls with unknown arguments are followed': FLOW_LIMITS.speculativeSteps,
  'Steps to find the inputs of a tried function': MAX_SEARCH_STEPS,
  'Steps for a plot or the frames of a tried function': MAX_TRIAL_STEPS,
  'Milliseconds to wait for the debugger': TIMEOUT_MILLISECONDS,
  'Requests to the debugger for one frame': MAX_REQUESTS,
  'Members of an object in the debugger': MAX_ROWS,
  'Steps in a path that is read from the debugger': MAX_PATH_LENGTH,
  'Items of a list in the debugger': MAX_LIST_LENGTH,
};

suite("the manual's limits", () => {
  const page = readFileSync('docs/performance.md', 'utf8');

  test('the table has the amounts that the source has', () => {
    const rows = [...page.split('## Limits')[1].matchAll(/^\| (.+?) +\| (\d[\d,e]*) +\|/gm)];
    const stated = rows.map(([, limit, most]) => [limit, Number(most.replaceAll(',', ''))]);
    assert.deepEqual(Object.fromEntries(stated), CONSTANTS);
  });

  test('so has the sentence on heavy statements', () => {
    assert.ok(page.includes(`more than ${MAX_LIGHT_STEPS.toLocaleString('en-US')} steps`));
  });
});
