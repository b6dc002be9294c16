import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { EngineEvent } from '../../../electron/contracts/api/index.ts';
import { fileFeed, type Feed } from '../../../electron/engine/scan/feed.ts';
import { readBytes } from '../../../electron/engine/messages/stored.ts';
import {
  listed,
  lure,
  many,
  mbox,
  note,
  scratch,
  sha256Of,
  testEngine,
} from '../../support/engine.ts';

const encrypted = note(9).replace(
  /Content-Type:[^]*/,
  'Content-Type: application/pkcs7-mime; smime-type=enveloped-data; name=smime.p7m\nContent-Transfer-Encoding: base64\n\nMIAGCSqGSIb3DQEHA6CAMIACAQAx\n',
);

test('counts add up, and a copy is analysed once but listed everywhere', async () => {
  const { folder, write } = scratch();
  const copies = [write('a/lure.eml', lure(1)), write('b/lure.eml', lure(1))];
  write('inbox.mbox', mbox([note(1), note(2), note(1), encrypted]));
  write('broken.eml', 'nothing like a message');
  const engine = testEngine();

  const result = await engine.call('scan.start', { paths: [folder, folder] });
  expect(result).toMatchObject({ cancelled: false, problems: [], analysed: 4 });
  expect(result.verdicts).toMatchObject({ phishing: 2, unreadable: 1 });
  const [source, ...others] = result.sources;
  expect(others).toEqual([]);
  expect(source).toMatchObject({
    complete: true,
    found: 7,
    scanned: 5,
    partlyScanned: 1,
    unreadable: 1,
  });
  expect(source!.shortfalls.map(({ count }) => count)).toEqual([1, 1]);
  expect(await listed(engine)).toHaveLength(5);
  const { locations } = await engine.call('messages.open', { sha256: sha256Of(lure(1)) });
  expect(locations.map(({ path }) => path)).toEqual(copies);
});

test('attachments that fall short for one cause are one reason', async () => {
  const damaged = (name: string) => ({ name, type: 'application/pdf', content: '%PDF-1.7 cut' });
  const messages = [
    note(1, { files: [damaged('a.pdf'), damaged('b.pdf')] }),
    note(2, { files: [damaged('c.pdf')] }),
  ];
  const paths = [scratch().write('a.mbox', mbox(messages))];
  const { sources } = await testEngine().call('scan.start', { paths });
  expect(sources[0]!.shortfalls).toEqual([
    { reason: expect.stringMatching(/^An attachment .*damaged/), count: 2 },
  ]);
});

test('a rescan analyses only what is new, and forgets what has gone', async () => {
  const { folder, write, path } = scratch();
  const inbox = write('mail/inbox.mbox', mbox(many(5, note)));
  const single = write('mail/one.eml', lure(1));
  const scan = async () => {
    const engine = testEngine({ database: path('db') });
    const { analysed, sources } = await engine.call('scan.start', { paths: [`${folder}/mail`] });
    return [analysed, sources[0]!.found, (await listed(engine)).length];
  };
  expect(await scan()).toEqual([6, 6, 6]);
  expect(await scan()).toEqual([0, 6, 6]);
  appendFileSync(inbox, mbox([note(5)]));
  expect(await scan()).toEqual([1, 7, 7]);
  write('mail/inbox.mbox', mbox([note(3), note(0)]));
  renameSync(single, path('mail/renamed.eml'));
  expect(await scan()).toEqual([0, 3, 3]);
});

test('a missing path is a problem, and neither a source nor the end of the scan', async () => {
  const { write, path } = scratch();
  const engine = testEngine();
  const paths = [path('absent.mbox'), write('a.eml', note(1))];
  const { problems, sources } = await engine.call('scan.start', { paths });
  expect(problems).toEqual([expect.stringContaining('absent.mbox')]);
  expect(sources.map(({ found }) => found)).toEqual([1]);
  expect(await engine.call('sources.list', {})).toHaveLength(1);
});

test('a source that has changed or moved is reported, not misread', async () => {
  const { write } = scratch();
  const path = write('inbox.mbox', mbox([lure(1), lure(2)]));
  const engine = testEngine();
  await engine.call('scan.start', { paths: [path] });
  const [{ sha256 }] = await listed(engine);

  write('inbox.mbox', mbox([lure(3), lure(2)]));
  const changed = await engine.call('messages.open', { sha256 });
  expect(changed).toMatchObject({ view: null, judgement: { verdict: 'phishing' } });
  expect(changed.problem).toContain('has changed');

  rmSync(path);
  expect((await engine.call('messages.open', { sha256 })).problem).toContain(path);
  expect((await engine.call('sources.rescan', {})).problems).toHaveLength(1);
  const [source] = await engine.call('sources.list', {});
  expect(source).toMatchObject({ complete: false, found: 2, problems: [expect.any(String)] });
});

/** Gives a file's messages, and waits in the middle until the scan is cancelled. */
function stalling(path: string, after: number): Feed {
  const feed = fileFeed(path);
  return {
    ...feed,
    async *containers(id, signal) {
      for await (const container of feed.containers(id, signal)) {
        yield {
          ...container,
          async *messages(onProgress) {
            for await (const found of container.messages(onProgress)) {
              if (found.location.index === after) {
                await new Promise((resume) => signal.addEventListener('abort', resume));
              }
              yield found;
            }
          },
        };
      }
    },
  };
}

test('rows show while a scan runs; a cancelled one says so, and resumes', async () => {
  const path = scratch().write('inbox.mbox', mbox(many(30, lure)));
  const engine = testEngine();
  const events: EngineEvent[] = [];
  engine.onEvent((event) => events.push(event));
  const scan = engine.core.scanner.scan([stalling(path, 10)]);
  await expect
    .poll(() => listed(engine, { verdicts: ['phishing'] }), { timeout: 60_000 })
    .toHaveLength(10);
  await expect
    .poll(() => events, { timeout: 60_000 })
    .toContainEqual({
      type: 'progress',
      progress: expect.objectContaining({ found: 10, warnings: 10 }),
    });

  await engine.call('scan.cancel', {});
  expect(await scan).toMatchObject({ cancelled: true, sources: [{ complete: false, found: 10 }] });
  expect(events).toContainEqual({ type: 'progress', progress: null });
  expect(await engine.call('sources.rescan', {})).toMatchObject({
    analysed: 20,
    sources: [{ complete: true, found: 30 }],
  });
});

test('an account’s warnings are kept whole, and nothing else is', async () => {
  const path = scratch().write('inbox.mbox', mbox([lure(1), note(1)]));
  const engine = testEngine();
  await engine.core.scanner.scan([{ ...fileFeed(path), kind: 'account' }]);
  const [good, bad] = await listed(engine);
  rmSync(path);
  expect(sha256Of(await readBytes(engine.core, bad!.sha256))).toBe(bad!.sha256);
  await expect(readBytes(engine.core, good!.sha256)).rejects.toThrow(path);
});

test('trusting another server analyses the source again', async () => {
  const path = scratch().write('a.eml', lure(1));
  const engine = testEngine();
  const { sources } = await engine.call('scan.start', { paths: [path] });
  const results = async () =>
    (await engine.call('messages.open', { sha256: sha256Of(lure(1)) })).view!.authentication;
  expect(await results()).not.toBeNull();
  await engine.call('sources.trustServer', { id: sources[0]!.id, server: 'mx.elsewhere.example' });
  expect(await results()).toBeNull();
  await engine.call('sources.trustServer', { id: sources[0]!.id, server: '' });
  expect(await results()).not.toBeNull();
});
