import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { Call, EngineEvent } from '../contracts/api/index.ts';
import type { Outcome } from '../contracts/bridge.ts';
import { UserError } from '../contracts/errors.ts';
import type { FromHost, ToHost } from './engine-messages.ts';

const crashLimit = { count: 3, withinMs: 60_000 };
const closingGraceMs = 3000;

export interface EngineProcess {
  call: Call;
  onEvent(listener: (event: EngineEvent) => void): void;
  /** After a crash. The next call starts a fresh engine, which holds nothing in memory. */
  onCrash(listener: () => void): void;
  close(): Promise<void>;
}

export function startEngineProcess(database: string): EngineProcess {
  const pending = new Map<number, (outcome: Outcome) => void>();
  const eventListeners: ((event: EngineEvent) => void)[] = [];
  const crashListeners: (() => void)[] = [];
  const crashTimes: number[] = [];
  let nextId = 0;
  let closing = false;
  let child: UtilityProcess | undefined = fork();

  function fork(): UtilityProcess {
    return utilityProcess
      .fork(join(import.meta.dirname, 'engine-host.js'), [database], {
        serviceName: 'Lurelight engine',
        // Native code reads only the environment that the process was launched with.
        env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      })
      .on('message', receive)
      .on('exit', exited);
  }

  function receive(message: FromHost): void {
    if ('event' in message) {
      for (const listener of eventListeners) listener(message.event);
    } else {
      pending.get(message.id)?.(message.outcome);
      pending.delete(message.id);
    }
  }

  function exited(): void {
    child = undefined;
    if (closing) return;
    crashTimes.push(Date.now());
    for (const settle of pending.values()) {
      settle({ error: 'The scanner stopped unexpectedly. What it had finished is saved.' });
    }
    pending.clear();
    for (const listener of crashListeners) listener();
  }

  function running(): UtilityProcess {
    if (child) return child;
    if (closing) throw new UserError('Lurelight is closing.');
    const recent = crashTimes.filter((time) => time > Date.now() - crashLimit.withinMs);
    if (recent.length >= crashLimit.count) {
      throw new UserError('The scanner keeps stopping. Wait a minute, or restart Lurelight.');
    }
    return (child = fork());
  }

  return {
    async call(name, input) {
      const id = nextId++;
      running().postMessage({ id, name, input } satisfies ToHost);
      const outcome = await new Promise<Outcome>((settle) => pending.set(id, settle));
      if ('error' in outcome) throw new UserError(outcome.error);
      return outcome.value as never;
    },
    onEvent: (listener) => void eventListeners.push(listener),
    onCrash: (listener) => void crashListeners.push(listener),
    async close() {
      closing = true;
      if (!child) return;
      child.postMessage('close' satisfies ToHost);
      await Promise.race([once(child, 'exit'), delay(closingGraceMs)]);
      child?.kill();
    },
  };
}
