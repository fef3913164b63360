import assert from 'node:assert/strict';
import { CONVENTIONS } from '../../../server/src/conventions/engines';
import { ENGINES } from '../../../server/src/engines';
import { namesOfLanguage } from '../../../server/src/flow/languages/vocabulary';
import { tryCall } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { Refusal } from '../../../server/src/language/problem';
import { describeOverload, visibleParameters } from '../../../server/src/language/signature';

const SYMBOLS = ['+', '-', '*', '/', '%', '@', '^', '|', '==', '!=', '<', '[]', '[]=', '+=', '*='];

function callablesIn(names) {
  const spaces = new Set([names]);
  for (const space of spaces) for (const name of space.names()) spaces.add(space.find(name));
  const ofType = (type) => [
    ...type.memberNames().flatMap((name) => [type.method(name), type.property(name)?.get, type.property(name)?.set]),
    ...SYMBOLS.map((symbol) => type.operator(symbol)),
  ];
  const found = [...spaces].flatMap(({ value, type }) => [
    value?.kind === 'function' && value.value,
    ...(type ? ofType(type) : []),
  ]);
  return [...found, ...names.numberMethods.values()].filter(Boolean);
}

const mapNumbers = (data, change) =>
  Array.isArray(data) ? data.map((item) => mapNumbers(item, change)) : typeof data === 'number' ? change(data) : data;
const ARGUMENTS = [
  (value) => value,
  ...[0, NaN].map((number) => (value) => ({ ...value, value: mapNumbers(value.value, () => number) })),
];

/** Calls each overload whose parameters all have a type, with examples, zeros and NaNs. */
function faultsOf(names, convention) {
  const faults = [];
  let calls = 0;
  for (const callable of callablesIn(names)) {
    for (const overload of callable.overloads) {
      const parameters = visibleParameters(overload);
      if (!parameters.every(({ type }) => type)) continue;
      for (const vary of ARGUMENTS) {
        const args = parameters.map(({ type }, at) => vary(type.example(at)));
        const fault = (text) => faults.push(`${describeOverload(callable.name, overload)} ${text}`);
        try {
          const call = tryCall({ name: callable.name, overloads: [overload] }, args, new Evaluation(convention));
          if (!call) continue;
          calls++;
          if ([...(call.writes?.keys() ?? [])].some((at) => !parameters[at]?.access)) fault('writes without saying so');
          if ([call.value.value ?? 0].flat(2).includes(undefined)) fault('leaves a component undefined');
          const { type } = overload.result;
          if (type && call.value.type && type.name !== call.value.type.name) fault(`gives a ${call.value.type.name}`);
        } catch (error) {
          if (!(error instanceof Refusal)) fault(`throws ${error}`);
        }
      }
    }
  }
  assert.ok(calls > 0);
  return [...new Set(faults)];
}

suite('every binding keeps to its signature, on sound and on degenerate arguments', () => {
  for (const { id, hosts } of ENGINES) {
    for (const { names, languages } of hosts.filter((host) => host.names))
      test(`${id} in ${languages[0]}`, () => assert.deepEqual(faultsOf(names(new Set()), CONVENTIONS[id]), []));
  }
  for (const language of ['c', 'cpp', 'csharp', 'lua', 'python', 'rust', 'typescript']) {
    test(language, () => assert.deepEqual(faultsOf(namesOfLanguage(language), CONVENTIONS.generic), []));
  }
});
