import { findingTexts, type CaseDescription, type LogEntry } from '../contracts/api/cases.ts';
import type { Call, RequestInput } from '../contracts/api/index.ts';
import { printableJson } from '../engine/formats.ts';
import { withEngine } from './options.ts';
import { complain, counted, exitCodes, oneLine, print } from './output.ts';

const logPage = 1000;

function withCase<Result>(path: string, work: (call: Call) => Promise<Result>): Promise<Result> {
  return withEngine({ database: '' }, async ({ call }) => {
    await call('cases.open', { path });
    return work(call);
  });
}

async function printLines(lines: string[]): Promise<void> {
  await print(lines.map((line) => `${oneLine(line)}\n`).join(''));
}

export async function create(request: RequestInput<'cases.create'>): Promise<void> {
  await withEngine({ database: '' }, ({ call }) => call('cases.create', request));
  console.error(oneLine(`Created. Add mail with: lurelight scan SOURCE --db ${request.path}`));
}

export function update(path: string, changes: RequestInput<'case.update'>): Promise<void> {
  return withCase(path, async (call) => {
    await call('case.update', changes);
    if (!changes.embeds) return;
    const { embedded, warnings } = await call('case.describe', {});
    console.error(`Embedded ${embedded} of ${counted(warnings, 'warning')}.`);
    if (embedded < warnings) process.exitCode = exitCodes.failed;
  });
}

function describe(found: CaseDescription): string[] {
  return [
    `Case      ${found.name}`,
    `Examiner  ${found.examiner || '(unnamed)'}`,
    `Created   ${new Date(found.createdAt).toISOString()}`,
    `Warnings  ${found.warnings}, of which ${found.embedded} embedded`,
    ...found.versions.map(
      ({ app, models, messages }) =>
        `Analysed  ${counted(messages, 'message')} by Lurelight ${app} with ${models.join(' and ')}`,
    ),
    ...(found.outdated
      ? ['          This release or its model differs; "case reanalyse" would apply it.']
      : []),
    ...found.sources.flatMap(({ id, path, files, bytes, sha256 }) => [
      `${`Source ${id}`.padEnd(9)} ${path}`,
      ...(sha256
        ? [`          ${counted(files, 'file')}, ${counted(bytes, 'byte')}, SHA-256 ${sha256}`]
        : []),
    ]),
  ];
}

export async function show(path: string, format: string): Promise<void> {
  const found = await withCase(path, (call) => call('case.describe', {}));
  await (format === 'json' ? print(`${printableJson(found)}\n`) : printLines(describe(found)));
}

function logLine({ time, examiner, text, kind, sha256, earlier, later }: LogEntry): string {
  const change = earlier && `(${earlier} -> ${later})`;
  return [time, kind.padEnd(12), examiner && `${examiner}:`, text, change, sha256]
    .filter(Boolean)
    .join(' ');
}

export async function log(path: string, format: string): Promise<void> {
  const entries = await withCase(path, async (call) => {
    const newestFirst: LogEntry[] = [];
    for (let total = 1; newestFirst.length < total;) {
      const page = await call('case.log', { offset: newestFirst.length, limit: logPage });
      newestFirst.push(...page.entries);
      total = page.total;
    }
    return newestFirst.reverse();
  });
  await (format === 'json'
    ? print(`${printableJson(entries)}\n`)
    : printLines(entries.map(logLine)));
}

export function note(path: string, text: string, sha256: string | undefined): Promise<void> {
  return withCase(path, (call) => call('case.note', { text, sha256 }));
}

export async function verify(path: string): Promise<void> {
  const { matching, discrepancies } = await withCase(path, (call) => call('case.verify', {}));
  await printLines(discrepancies.map((one) => `${one.path} ${findingTexts[one.finding]}.`));
  console.error(`${matching} matching, ${discrepancies.length} at odds.`);
  if (discrepancies.length > 0) process.exitCode = exitCodes.failed;
}

export async function relocate(path: string, source: number, place: string): Promise<void> {
  await withCase(path, (call) => call('case.relocate', { source, path: place }));
  console.error('Relocated: every hash matches.');
}

export async function reanalyse(path: string, model: string | undefined): Promise<void> {
  const { analysed, changed, problems } = await withCase(path, async (call) => {
    if (model) await call('settings.set', { model });
    return call('case.reanalyse', {});
  });
  console.error(
    `${counted(analysed, 'message')} analysed again, ${counted(changed, 'verdict')} changed.`,
  );
  for (const problem of problems) complain(problem);
  if (problems.length > 0) process.exitCode = exitCodes.failed;
}
