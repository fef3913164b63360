import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { AdapterTracker } from '../../../client/src/debugger/adapter-tracker';
import { FrameRequests } from '../../../client/src/debugger/frame-requests';

/** A tracker, and the means to play the editor and the debugger before it. */
function observed() {
  const tracker = new AdapterTracker({ onChange() {}, onEvaluate() {}, onLoad() {} });
  let seq = 0;
  function request(command, parameters = {}) {
    const own = ++seq;
    tracker.onWillReceiveMessage({ seq: own, command, arguments: parameters });
    return (body, success = true) => tracker.onDidSendMessage({ seq: 0, request_seq: own, command, success, body });
  }
  const stack = (...names) => ({ stackFrames: names.map((name, id) => ({ id, name, line: seq, column: 1 })) });
  function stop(reason, ...names) {
    tracker.onDidSendMessage({ seq: 0, event: 'stopped', body: { reason, threadId: 1 } });
    request('stackTrace', { threadId: 1 })(stack(...names));
  }
  return { tracker, request, stack, stop, frame: (id = 0) => tracker.frameOf(id, 1) };
}

suite('watching a debug session', () => {
  test('frames die when a step is asked for, though no event says so, and return if it is refused', () => {
    const { request, stop, frame } = observed();
    stop('breakpoint', 'aim');
    const answer = request('next');
    assert.equal(frame(), undefined);
    answer(undefined, false);
    assert.equal(frame().name, 'aim');
  });

  test('a stack that arrives after the program has run on is not believed', () => {
    const { request, stack, stop, frame } = observed();
    stop('breakpoint', 'aim');
    const late = request('stackTrace', { threadId: 1 });
    request('continue')();
    late(stack('aim'));
    assert.equal(frame(), undefined);
  });

  test('a caller, a return and an interruption are in the middle of their lines', () => {
    const { request, stop, frame } = observed();
    stop('breakpoint', 'aim', 'update');
    assert.deepEqual([frame(0).isMidLine, frame(1).isMidLine], [false, true]);
    const afterStep = (...names) => (request('next')(), stop('step', ...names), frame().isMidLine);
    assert.deepEqual([afterStep('aim', 'update'), afterStep('update'), afterStep('update')], [false, true, false]);
    stop('pause', 'update');
    assert.equal(frame().isMidLine, true);
  });

  test('setting a variable outdates what was read', () => {
    const { tracker, request, stop, frame } = observed();
    stop('breakpoint', 'aim');
    const { revision } = tracker;
    request('setVariable')({});
    assert.ok(tracker.revision > revision && frame());
  });
});

suite('asking a debugger', () => {
  const SCOPES = { command: 'scopes' } as const;
  teardown(() => mock.timers.reset());

  test('a question is put once, and an answer counts only while the program stays paused', async () => {
    let isPaused = true;
    const customRequest = mock.fn(async (command) => ((isPaused = command === 'scopes'), { scopes: [] }));
    const requests = new FrameRequests({ customRequest }, 7, () => isPaused);
    assert.deepEqual([await requests.ask(SCOPES), await requests.ask(SCOPES)], [{ scopes: [] }, { scopes: [] }]);
    assert.match((await requests.ask({ command: 'variables', variablesReference: 1 })).error, /run on/);
    await requests.ask({ command: 'variables', variablesReference: 2 });
    assert.deepEqual(
      customRequest.mock.calls.map((call) => call.arguments),
      [
        ['scopes', { frameId: 7 }],
        ['variables', { variablesReference: 1 }],
      ],
    );
  });

  test('one that is never answered times out', async () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    const answer = new FrameRequests({ customRequest: () => new Promise(() => {}) }, 7, () => true).ask(SCOPES);
    mock.timers.tick(60_000);
    assert.deepEqual(await answer, { error: 'The debugger did not answer in time.', isFinal: true });
  });

  test('an answer that comes after the timeout is announced, and given when asked for again', async () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    let respond, announce;
    const customRequest = mock.fn(() => new Promise((resolve) => (respond = resolve)));
    const announced = new Promise((resolve) => (announce = resolve));
    const requests = new FrameRequests({ customRequest }, 7, () => true, announce);
    const first = requests.ask(SCOPES);
    mock.timers.tick(60_000);
    assert.match((await first).error, /in time/);
    respond({ scopes: [] });
    await announced;
    assert.deepEqual([await requests.ask(SCOPES), customRequest.mock.callCount()], [{ scopes: [] }, 1]);
  });
});
