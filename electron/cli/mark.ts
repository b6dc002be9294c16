import { Argument, type Command } from 'commander';
import { labels, type Label } from '../contracts/analysis.ts';
import { UserError } from '../contracts/errors.ts';
import { existingDatabase, parseHash, withEngine } from './options.ts';
import { counted } from './output.ts';

async function mark(sha256: string, label: Label, { db }: { db?: string }): Promise<void> {
  const database = existingDatabase(db);
  const { marked, rejudged } = await withEngine({ database }, (engine) =>
    engine.call('messages.mark', { filter: { sha256s: [sha256] }, label }),
  );
  if (marked === 0) throw new UserError(`${database} holds no message with the hash ${sha256}.`);
  const others =
    rejudged > 0 ? ` The verdict on ${counted(rejudged, 'other message')} changed.` : '';
  console.error(`Marked as ${label}.${others}`);
}

export function addMarkCommand(program: Command): void {
  program
    .command('mark')
    .description('correct the verdict on a stored message')
    .argument('<sha256>', 'the hash that a scan printed', parseHash)
    .addArgument(new Argument('<label>', 'what the message really is').choices(labels))
    .option('--db <file>', 'the database that it was scanned into (default: the window’s)')
    .action(mark);
}
