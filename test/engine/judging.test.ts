import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Engine } from '../../electron/engine/index.ts';
import { readScanRows } from '../../electron/engine/scan/rows.ts';
import {
  listed,
  lure,
  many,
  mbox,
  note,
  scratch,
  sha256Of,
  testEngine,
} from '../support/engine.ts';

async function cuesOf(engine: Engine, message: string) {
  const { judgement } = await engine.call('messages.open', { sha256: sha256Of(message) });
  return judgement.reasons.map(({ id }) => id);
}

const sent = note(0, {
  from: 'Sam <sam@alderwick.example>',
  to: 'Ann Lee <ann@quarrylane.example>',
  sent: true,
});
const impostor = note(1, { from: 'Ann Lee <ann@quarry1ane.example>' });
const bob = 'Bob Marsh <bob@fenwater.example>';
const ancient = note(2, { date: '2025-01-01T00:00:00Z' });
const earlyBob = note(3, { from: bob, date: '2025-06-01T00:00:00Z' });
const lateBob = note(4, { from: bob });

test('verdicts depend on neither the order of scanning nor the number of workers', async () => {
  const { write } = scratch();
  const paths = [
    write('inbox.mbox', mbox([impostor, lateBob, ...many(20, lure), ...many(20, note)])),
    write('Sent.mbox', mbox([sent])),
    write('old.mbox', mbox([ancient, earlyBob])),
  ];
  const judgements = async (engine: Engine) =>
    (await engine.call('sources.list', {}))
      .sort((a, b) => a.path.localeCompare(b.path))
      .flatMap(({ id }) => [...readScanRows(engine.core, id)].flat());
  const together = testEngine({ workers: 2 });
  await together.call('scan.start', { paths: paths.toReversed() });
  const apart = testEngine();
  for (const path of paths) await apart.call('scan.start', { paths: [path] });
  expect(await judgements(apart)).toEqual(await judgements(together));
});

test('only mail that lies in Sent says whom the user writes to', async () => {
  const { write } = scratch();
  const engine = testEngine();
  await engine.call('scan.start', {
    paths: [write('a.eml', impostor), write('inbox.mbox', mbox([sent]))],
  });
  expect(await cuesOf(engine, impostor)).not.toContain('near-miss-domain');
  const { sources, analysed } = await engine.call('scan.start', {
    paths: [write('Sent.mbox', mbox([sent]))],
  });
  expect(analysed).toBe(0);
  expect(await cuesOf(engine, impostor)).toContain('near-miss-domain');
  await engine.call('sources.remove', { id: sources[0]!.id });
  expect(await cuesOf(engine, impostor)).not.toContain('near-miss-domain');
});

test('a sender’s earlier mail, found or removed later, changes how their later mail is judged', async () => {
  const { write } = scratch();
  const engine = testEngine();
  await engine.call('scan.start', { paths: [write('a.eml', ancient), write('b.eml', lateBob)] });
  expect(await cuesOf(engine, lateBob)).toContain('first-contact');
  const { sources } = await engine.call('scan.start', { paths: [write('c.eml', earlyBob)] });
  expect(await cuesOf(engine, lateBob)).not.toContain('first-contact');
  await engine.call('sources.remove', { id: sources[0]!.id });
  expect(await cuesOf(engine, lateBob)).toContain('first-contact');
});

test('a setting judges stored mail again without reading it', async () => {
  const path = scratch().write('a.eml', lateBob);
  const engine = testEngine();
  await engine.call('scan.start', { paths: [path] });
  rmSync(path);
  const settings = await engine.call('settings.set', { blocked: [' Fenwater.example'] });
  expect(settings).toMatchObject({ blocked: ['fenwater.example'], sensitivity: 'normal' });
  expect((await listed(engine))[0]!.verdict).not.toBe('legitimate');
  await engine.call('settings.set', { blocked: [] });
  expect((await listed(engine))[0]!.verdict).toBe('legitimate');
});

test('a correction outlives a change of model and its source’s removal, and can be undone', async () => {
  const path = scratch().write('a.eml', lure(1));
  const filter = { sha256s: [sha256Of(lure(1))] };
  const engine = testEngine();
  const state = async () => {
    const { row, originalVerdict } = await engine.call('messages.open', {
      sha256: filter.sha256s[0]!,
    });
    return [row.verdict, row.decision, originalVerdict];
  };
  const { sources } = await engine.call('scan.start', { paths: [path] });
  await engine.call('messages.mark', { filter, label: 'spam' });
  await engine.call('messages.mark', { filter, label: 'legitimate' });

  await engine.call('settings.set', { model: 'naive-bayes' });
  await engine.call('sources.remove', { id: sources[0]!.id });
  expect(await listed(engine)).toEqual([]);
  await engine.call('scan.start', { paths: [path] });
  expect(await state()).toEqual(['legitimate', 'legitimate', 'phishing']);

  expect(await engine.call('messages.undo', {})).toEqual({ restored: 1 });
  expect(await state()).toEqual(['spam', 'spam', 'phishing']);
  await engine.call('messages.undo', {});
  expect(await state()).toEqual(['phishing', null, 'phishing']);
  expect(await engine.call('messages.undo', {})).toEqual({ restored: 0 });
});

test('an unknown model or a malformed request changes nothing', async () => {
  const engine = testEngine();
  await expect(engine.call('settings.set', { model: 'oracle' })).rejects.toThrow(
    'no model named oracle',
  );
  await expect(engine.call('settings.set', { sensitivity: 'max' as never })).rejects.toThrow(
    'sensitivity',
  );
  await expect(engine.call('constructor' as never, {} as never)).rejects.toThrow('no request');
  expect(await engine.call('settings.get', {})).toMatchObject({
    model: 'auto',
    sensitivity: 'normal',
  });
});
