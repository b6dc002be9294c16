import { expect, test, vi } from 'vitest';
import { batching } from '../../electron/classify/batching.ts';
import { checkAnswers } from '../../electron/classify/known-answers.ts';
import { openPack, packPath } from '../../electron/classify/pack.ts';
import { createSession, type Session } from '../../electron/classify/runtime.ts';
import { chooseFaster, openSession } from '../../electron/classify/session.ts';

const pack = await openPack('models/auto-careful');
const graph = pack.manifest.graph!;

test("the accelerators' graph gives the known answers", async () => {
  const session = await createSession(packPath(pack, graph.gpu!), 'cpu');
  await expect(checkAnswers(session, graph)).resolves.toBeUndefined();
  await session.close();
});

test('a batch holds the messages of one length, and each gets the answer that it gets alone', async () => {
  const session = await createSession(packPath(pack, graph.gpu!), 'cpu');
  const { data } = graph.knownAnswers[0]!.inputs.ids!;
  const inputs = [data, data.slice(5), data.toReversed()].map((ids) => ({
    ids: { data: Int32Array.from(ids), dims: [1, ids.length] },
  }));
  const alone = await Promise.all(inputs.map((input) => session.run(input)));

  const run = vi.spyOn(session, 'run');
  const batched = batching(session);
  const together = await Promise.all(inputs.map((input) => batched.run(input)));
  expect(run.mock.calls.map(([{ ids }]) => ids!.dims)).toEqual([
    [2, data.length],
    [1, data.length - 5],
  ]);
  for (const [index, outputs] of alone.entries()) {
    for (const [name, values] of Object.entries(outputs)) {
      expect([...together[index]![name]!]).toEqual(
        [...values].map((value) => expect.closeTo(value, 2)),
      );
    }
  }
  await session.close();
});

test('a provider that cannot start leaves a working CPU session, with the reason', async () => {
  const session = await openSession(pack, 'auto', () => ({
    provider: 'missing',
    title: 'Missing',
  }));
  expect(session.provider).toBe('cpu');
  expect(session.fallbackReason).toMatch(/^Missing could not be used: .+\.$/);
  await checkAnswers(session, graph);
  await session.close();
});

test('an absent accelerator is the reason', async () => {
  const session = await openSession(pack, 'auto', () => ({ absent: 'There is none.' }));
  expect(session).toMatchObject({ provider: 'cpu', fallbackReason: 'There is none.' });
  await session.close();
});

test('none is looked for when the CPU is chosen', async () => {
  const find = vi.fn();
  const session = await openSession(pack, 'cpu', find);
  expect(find).not.toHaveBeenCalled();
  expect(session.fallbackReason).toBeUndefined();
  await session.close();
});

test.each([
  [10, 2, 'rival'],
  [10, 8, 'cpu'],
  [10, 30, 'cpu'],
])(
  'at %d ms against %d ms, the %s is kept and the other closed',
  async (cpuTime, rivalTime, winner) => {
    let clock = 0;
    const now = vi.spyOn(performance, 'now').mockImplementation(() => clock);
    const closed: string[] = [];
    const known = graph.knownAnswers[0]!;
    const taking = (provider: string, time: number): Session => ({
      provider,
      async run() {
        clock += time;
        return { probabilities: Float32Array.from(known.outputs.probabilities!) };
      },
      close: async () => void closed.push(provider),
    });
    const kept = await chooseFaster(taking('cpu', cpuTime), taking('rival', rivalTime), {
      ...graph,
      knownAnswers: [known],
    });
    now.mockRestore();
    expect([kept.provider, ...closed]).toEqual(
      winner === 'cpu' ? ['cpu', 'rival'] : ['rival', 'cpu'],
    );
  },
);
