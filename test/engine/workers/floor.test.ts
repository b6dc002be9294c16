import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Floor } from '../../../electron/engine/workers/floor.ts';
import { signals } from '../../../electron/engine/workers/protocol.ts';

test('a task that passes goes on after the others, and is the suspect again', async () => {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const floor = new Floor(shared);
  const suspects: number[] = [];
  async function task(number: number) {
    await floor.take(number);
    suspects.push(shared[signals.task]!);
    await floor.pass();
    suspects.push(shared[signals.task]!);
    floor.leave();
  }
  await Promise.all([task(1), task(2)]);
  expect(suspects).toEqual([1, 2, 1, 2]);
});

test('tasks take turns, start their shared work at once, and are each the suspect in their own time', async () => {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const floor = new Floor(shared);
  const events: string[] = [];
  async function task(number: number, joins: boolean) {
    await floor.take(number);
    await setTimeout(1);
    events.push(`${number} prepares as ${shared[signals.task]}`);
    if (joins) {
      const work = async () => {
        events.push(`${number} joins`);
        if (number === 3) throw new Error('failed');
        await setTimeout(1);
        return 'done';
      };
      const outcome = await floor.together(work).catch(() => 'failed');
      events.push(`${number} has ${outcome} as ${shared[signals.task]}`);
    }
    floor.leave();
  }
  await Promise.all([task(1, true), task(2, false), task(3, true)]);
  expect(events).toEqual([
    '1 prepares as 1',
    '2 prepares as 2',
    '3 prepares as 3',
    '1 joins',
    '3 joins',
    '1 has done as 1',
    '3 has failed as 3',
  ]);
  expect(shared[signals.task]).toBe(0);
});
