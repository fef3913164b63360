import { version } from '../../../package.json';
import { checkCommand } from './check';
import { convertCommand } from './convert';
import { evalCommand } from './eval';
import { lspCommand } from './lsp';
import { printError, print } from './output';
import { runCommand } from './run';
import { HELP, oneOf, readInvocation, UsageError, type Options } from './usage';

interface Command {
  readonly options: readonly (keyof Options)[];
  /** Gives the exit code. */
  run(words: readonly string[], options: Options): number | Promise<number>;
}

const COMMANDS = {
  eval: { options: ['engine', 'define', 'json'], run: evalCommand },
  run: { options: ['engine', 'define', 'code', 'json'], run: runCommand },
  check: { options: ['engine', 'define', 'format', 'json'], run: checkCommand },
  convert: { options: ['from', 'to', 'as', 'json'], run: convertCommand },
  lsp: { options: ['stdio', 'clientProcessId'], run: lspCommand },
} satisfies Record<string, Command>;

async function main(args: readonly string[]): Promise<number> {
  const { options, words } = readInvocation(args);
  if (options.help === true || options.version === true) {
    print([options.help ? HELP : version]);
    return 0;
  }
  if (words.length === 0) throw new UsageError('Name a command.');
  const name = oneOf('command', words[0], Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]);
  const command: Command = COMMANDS[name];
  const stray = Object.keys(options).find((option) => !command.options.some((allowed) => allowed === option));
  if (stray !== undefined) throw new UsageError(`${name} takes no --${stray}.`);
  return command.run(words.slice(1), options);
}

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));

main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    if (error instanceof UsageError) printError(`${error.message} See gmath --help.`);
    else console.error(error);
    process.exitCode = 2;
  },
);
