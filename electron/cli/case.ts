import { basename, extname } from 'node:path';
import { Option, type Command } from 'commander';
import { parseHash } from './options.ts';

const actions = (): Promise<typeof import('./run-case.ts')> => import('./run-case.ts');

export function addCaseCommand(program: Command): void {
  const parent = program
    .command('case')
    .description(
      'keep an investigation in one file; give that file as --db to scan, mark and report',
    );
  const command = (name: string, description: string): Command =>
    parent.command(name).description(description).argument('<file>', 'the case');
  const format = (): Option =>
    new Option('--format <format>', 'how to print it').choices(['text', 'json']).default('text');

  command('create', 'start a case')
    .option('--name <name>', 'its name (default: the file’s)')
    .option('--examiner <name>', 'whose name goes on the log', '')
    .option('--embed', 'keep flagged mail whole in the case', false)
    .action(
      async (
        path: string,
        { name, examiner, embed }: { name?: string; examiner: string; embed: boolean },
      ) =>
        (await actions()).create({
          path,
          name: name ?? basename(path, extname(path)),
          examiner,
          embeds: embed,
        }),
    );
  command('set', 'change its name, its examiner or whether it embeds mail')
    .option('--name <name>', 'its name')
    .option('--examiner <name>', 'whose name goes on the log from now on')
    .option('--embed', 'keep flagged mail whole in the case')
    .option('--no-embed', 'take the embedded mail out')
    .action(
      async (
        path: string,
        { embed, ...rest }: { name?: string; examiner?: string; embed?: boolean },
      ) => (await actions()).update(path, { ...rest, embeds: embed }),
    );
  command('show', 'print its sources, their hashes and the versions used')
    .addOption(format())
    .action(async (path: string, options: { format: string }) =>
      (await actions()).show(path, options.format),
    );
  command('log', 'print its log, oldest first')
    .addOption(format())
    .action(async (path: string, options: { format: string }) =>
      (await actions()).log(path, options.format),
    );
  command('note', 'add a note to its log')
    .argument('<text>', 'the note')
    .option('--message <sha256>', 'the message that it is about', parseHash)
    .action(async (path: string, text: string, { message }: { message?: string }) =>
      (await actions()).note(path, text, message),
    );
  command('verify', 'check its sources and embedded mail against their hashes').action(
    async (path: string) => (await actions()).verify(path),
  );
  command('relocate', 'say where a source now lies')
    .argument('<number>', 'the source’s number, as "case show" prints it', Number)
    .argument('<path>', 'its new place')
    .action(async (path: string, source: number, place: string) =>
      (await actions()).relocate(path, source, place),
    );
  command('reanalyse', 'judge its mail again with this release')
    .option('--model <name>', 'the model to use from now on')
    .action(async (path: string, { model }: { model?: string }) =>
      (await actions()).reanalyse(path, model),
    );
}
