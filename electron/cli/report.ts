import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { exportExtensions, exportFormats, type ExportFormat } from '../contracts/export-formats.ts';
import type { Filter } from '../contracts/api/messages.ts';
import { threatKinds } from '../contracts/cue.ts';
import { UserError } from '../contracts/errors.ts';
import { verdicts, type Verdict } from '../contracts/judgement.ts';
import type { Engine } from '../engine/index.ts';
import { existingDatabase, parseDate, parseHash, withEngine } from './options.ts';
import { complain, counted, exitCodes, oneLine } from './output.ts';

interface ReportOptions extends Pick<
  Filter,
  'since' | 'until' | 'folder' | 'kind' | 'recipient' | 'search'
> {
  db?: string;
  out: string;
  format?: ExportFormat;
  verdict?: Verdict[];
  sha256?: string[];
  source?: string;
}

function formatOf(out: string): ExportFormat {
  const format = exportFormats.find((name) =>
    exportExtensions[name].some((extension) => out.toLowerCase().endsWith(`.${extension}`)),
  );
  if (format) return format;
  const pdf = /\.pdf$/i.test(out) ? 'Only the window exports PDF. ' : '';
  const extensions = exportFormats.map((name) => `.${exportExtensions[name][0]}`).join(', ');
  throw new UserError(`${out}: ${pdf}End the name in one of ${extensions}, or give --format.`);
}

function parseVerdict(text: string): Verdict {
  const verdict = verdicts.find((name) => name === text);
  if (!verdict) throw new InvalidArgumentError(`Choose from ${verdicts.join(', ')}.`);
  return verdict;
}

/** For an option that takes a comma-separated list, and may be repeated. */
function listOf<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...earlier, ...text.split(',').map((part) => parse(part.trim()))];
}

async function findSource(engine: Engine, given: string): Promise<number> {
  const sources = await engine.call('sources.list', {});
  const byPath = sources.filter(({ path }) => path === given || path === resolve(given));
  const matches = byPath.length > 0 ? byPath : sources.filter(({ name }) => name === given);
  if (matches.length === 1) return matches[0]!.id;
  const paths = sources.map(({ path }) => path).join(', ');
  throw new UserError(`"${given}" does not name one source. The database has: ${paths}`);
}

async function report(options: ReportOptions): Promise<void> {
  const { db, out, format = formatOf(out), verdict, sha256, source, ...rest } = options;
  if (out === '-') throw new UserError('--out must name a file; exports are not printed.');
  const database = existingDatabase(db);
  const { messages, indicators, problems } = await withEngine({ database }, async (engine) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => void engine.call('export.cancel', {}));
    }
    const sourceId = source === undefined ? undefined : await findSource(engine, source);
    const filter = { ...rest, verdicts: verdict, sha256s: sha256, source: sourceId };
    return engine.call('export.save', { filter, format, out });
  });
  problems.forEach(complain);
  const found = indicators === undefined ? '' : `${counted(indicators, 'indicator')} from `;
  console.error(`Wrote ${found}${counted(messages, 'message')} to ${oneLine(out)}.`);
  if (problems.length > 0) process.exitCode = exitCodes.failed;
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description('export a report, verdicts, indicators or messages from a database')
    .option('--db <file>', 'the database that the mail was scanned into (default: the window’s)')
    .requiredOption('--out <file>', 'where to write; a folder for several .eml files')
    .addOption(
      new Option('--format <format>', 'instead of going by the extension').choices(exportFormats),
    )
    .optionsGroup('Filters:')
    .option('--verdict <verdicts>', 'such as phishing,suspicious', listOf(parseVerdict))
    .addOption(new Option('--kind <kind>', 'of threat').choices(threatKinds))
    .option(
      '--since <date>',
      'dated on or after this day, given as YYYY-MM-DD or days ago as 7d',
      parseDate,
    )
    .option('--until <date>', 'dated before this day', parseDate)
    .option('--source <path>', 'the path or name of one scanned source')
    .option('--folder <name>', 'one mail folder')
    .option('--recipient <address>', 'sent to this address')
    .option('--search <words>', 'containing these words')
    .option('--sha256 <hashes>', 'these messages only', listOf(parseHash))
    .action(report);
}
