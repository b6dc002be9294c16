import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelsFolder } from '../../../electron/engine/paths.ts';
import { readScanRows } from '../../../electron/engine/scan/rows.ts';
import { listed, many, mbox, note, scratch, testEngine } from '../../support/engine.ts';

const script = join(import.meta.dirname, '../../support/faulty-worker.ts');

test('a worker that hangs or crashes costs one message, which the next scan tries again', async () => {
  const { write, path } = scratch();
  const faults: Record<number, string> = {
    0: 'exit',
    11: 'hang',
    12: 'throw',
    30: 'uncaught',
    39: 'stall',
  };
  const messages = many(40, (index) =>
    note(index, { headers: { 'X-Fault': faults[index] ?? 'none' } }),
  );
  const paths = [write('inbox.mbox', mbox(messages))];

  const faulty = testEngine({ database: path('db'), script, workers: 2, secondsPerMessage: 3 });
  const { sources } = await faulty.call('scan.start', { paths });
  expect(sources).toMatchObject([{ complete: true, found: 40, scanned: 35, unreadable: 5 }]);
  const rows = [...readScanRows(faulty.core, sources[0]!.id)].flat();
  const lost = rows.filter(({ verdict }) => verdict === 'unreadable');
  expect(lost.map(({ index, gaps }) => [index, ...gaps])).toEqual([
    [0, 'It crashed the scanner.'],
    [11, 'It took longer than 3 seconds to analyse.'],
    [12, 'It could not be analysed: out of range.'],
    [30, 'It crashed the scanner: stray.'],
    [39, 'It took longer than 3 seconds to analyse.'],
  ]);

  const sound = testEngine({ database: path('db') });
  expect(await sound.call('scan.start', { paths })).toMatchObject({
    analysed: 5,
    sources: [{ found: 40, scanned: 40 }],
  });
});

test('a worker that cannot start fails the scan, and blames no message', async () => {
  const { write } = scratch();
  const engine = testEngine({ script: write('worker.mjs', 'throw new Error("no such library")') });
  const paths = [write('inbox.mbox', mbox(many(5, note)))];
  await expect(engine.call('scan.start', { paths })).rejects.toThrow(
    'could not start: no such library',
  );
  expect(await listed(engine)).toEqual([]);
});

test('so does a damaged model', async () => {
  const { write, path } = scratch();
  cpSync(join(modelsFolder, 'naive-bayes/manifest.json'), path('pack/manifest.json'));
  const engine = testEngine({ model: path('pack') });
  const paths = [write('inbox.mbox', mbox(many(5, note)))];
  await expect(engine.call('scan.start', { paths })).rejects.toThrow('is damaged');
  expect(await listed(engine)).toEqual([]);
});
