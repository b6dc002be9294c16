// Usage: node scripts/bench/requests.ts DATABASE
// Times the engine's answers to the window. It indexes DATABASE, and takes back its other changes.
import type { Filter, Sort } from '../../electron/contracts/api/messages.ts';
import { openEngine } from '../../electron/engine/index.ts';
import { saveSettings } from '../../electron/store/settings.ts';
import { median, printHeader, printRow } from './command.ts';

const [database] = process.argv.slice(2);
if (!database) throw new Error('Usage: node scripts/bench/requests.ts DATABASE');

const { call, core, close } = openEngine({ database });
const rounds = 5;

async function time(work: () => Promise<unknown>): Promise<number> {
  // Any write makes the store forget its latest answers, as a decision or a running scan does.
  saveSettings(core.db, { sensitivity: core.settings().sensitivity });
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function measure(name: string, works: (() => Promise<unknown>)[]): Promise<void> {
  const times: number[] = [];
  for (const work of works) times.push(await time(work));
  printRow(name, median(times).toFixed(0), Math.max(...times).toFixed(0));
}

function repeated(work: () => Promise<unknown>): (() => Promise<unknown>)[] {
  return Array.from({ length: rounds }, () => work);
}

function list(
  filter: Filter,
  grouped = false,
  sort: Sort = 'worst',
): ReturnType<typeof call<'messages.list'>> {
  return call('messages.list', { filter, sort, grouped, offset: 0, limit: 100 });
}

await core.judging.settle();
const indexing = await time(() => core.indexer.finish());
const [source] = await call('sources.list', {});
const { total, rows } = await list({});
console.log(`${total} messages, indexed in ${(indexing / 1000).toFixed(1)} s\n`);
printHeader('Request', 'Median ms', 'Slowest ms');

const warnings: Filter = { verdicts: ['phishing', 'suspicious'] };
const filters: Record<string, Filter> = {
  warnings,
  everything: {},
  'legitimate and undecided': { verdicts: ['legitimate'], undecided: true },
  'a source and folder': { source: source!.id, folder: source!.folders[0] },
  'a cue': { cue: 'reads-ordinary' },
  'a range of dates': { since: Date.UTC(2020, 0), until: Date.UTC(2025, 0) },
  'search for “password”': { search: 'password' },
  'search for “verify account”': { search: 'verify account' },
  'search for “the”': { search: 'the' },
};
for (const [name, filter] of Object.entries(filters)) {
  await measure(
    `List: ${name}`,
    repeated(() => list(filter)),
  );
  await measure(
    `List: ${name}, by campaign`,
    repeated(() => list(filter, true)),
  );
}
const sorts = ['newest', 'oldest', 'sender'] as const;
await measure(
  'List: everything, other orders',
  sorts.map((sort) => () => list({}, false, sort)),
);
await measure(
  'Overview',
  repeated(() => call('messages.overview', {})),
);
await measure(
  'Sources',
  repeated(() => call('sources.list', {})),
);

const newest = (await list({}, true, 'newest')).rows.slice(0, 50);
await call('messages.open', { sha256: newest[0]!.sha256, glance: true });
await measure(
  'Open a message',
  newest.map(
    ({ sha256 }) =>
      () =>
        call('messages.open', { sha256, glance: true }),
  ),
);
await measure(
  'Decide or undo, until similar mail is judged again',
  rows
    .slice(0, rounds)
    .flatMap(({ sha256 }) => [
      () => call('messages.mark', { filter: { sha256s: [sha256] }, label: 'spam' }),
      () => call('messages.undo', {}),
    ]),
);
const { sensitivity } = core.settings();
await measure(
  'Judge every message again',
  (['high', sensitivity] as const).map((next) => () => call('settings.set', { sensitivity: next })),
);
await close();
