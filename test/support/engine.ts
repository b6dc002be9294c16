import { spawn, type SpawnOptions } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Filter, Sort } from '../../electron/contracts/api/messages.ts';
import type { ScanRow } from '../../electron/engine/formats.ts';
import { openEngine, type Engine, type EngineOptions } from '../../electron/engine/index.ts';
import { card, compose, type Draft } from '../../scripts/sample/compose.ts';

export const command = join(import.meta.dirname, '../../dist/lurelight.js');

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    path: (name: string) => join(folder, name),
    write: (name: string, content: string | Uint8Array) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}

/** An engine that is closed when the test ends. It starts the built worker, which loads sooner. */
export function testEngine(options: Partial<EngineOptions> = {}): Engine {
  const script = join(dirname(command), 'worker.js');
  const engine = openEngine({ database: '', workers: 1, script, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

export const sha256Of = (content: string | Uint8Array) => hash('sha256', content);

export function note(number: number, draft: Partial<Draft> = {}): string {
  return compose({
    from: 'Ann Lee <ann@quarrylane.example>',
    subject: `Minutes of meeting ${number}`,
    date: new Date(Date.UTC(2026, 5, 1, 0, number)).toISOString(),
    text: 'Hi Sam,\n\nI have put the minutes in the usual folder. We can go through them on Thursday.\n\nAnn\n',
    ...draft,
  }).toString();
}

export function lure(number: number, draft: Partial<Draft> = {}): string {
  return compose({
    from: `PayPal <service@paypa1-secure${number}.example>`,
    subject: 'Your account has been suspended',
    date: new Date(Date.UTC(2026, 5, 2, 0, number)).toISOString(),
    proof: 'forged',
    html: card({
      brand: 'PayPal',
      colour: '#003087',
      heading: 'Verify your account now',
      paragraphs: [
        `We noticed unusual activity in case ${number}. Confirm your password and card details within 24 hours, or your account will be closed.`,
      ],
      button: ['https://www.paypal.com/signin', `http://203.0.113.9/paypal/login?case=${number}`],
      footer: 'PayPal Inc.',
    }),
    ...draft,
  }).toString();
}

export const many = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const mbox = (messages: string[]) =>
  messages.map((message) => `From MAILER-DAEMON Mon Jun  1 10:00:00 2026\n${message}\n`).join('');

export async function listed(engine: Engine, filter: Filter = {}, sort: Sort = 'oldest') {
  const request = { filter, sort, grouped: false, offset: 0, limit: 1000 };
  return (await engine.call('messages.list', request)).rows;
}

interface Launch extends SpawnOptions {
  input?: string | Uint8Array;
  /** A program and its arguments, to run the command under. */
  under?: string[];
}

/** Starts the built command. */
export function startCommand(args: string[], { input = '', under = [], ...options }: Launch = {}) {
  const [program, ...rest] = [...under, process.execPath, command, ...args];
  const child = spawn(program!, rest, options);
  child.stdin!.on('error', () => {}).end(input);
  const ended = Promise.all([text(child.stdout!), text(child.stderr!), once(child, 'close')]).then(
    ([out, err, [code]]) => ({
      out,
      err,
      code: code as number | null,
      rows: () => (out.match(/.+/g) ?? []).map((line) => JSON.parse(line) as ScanRow),
    }),
  );
  return { child, ended };
}

export const lurelight = (args: string[], launch?: Launch) => startCommand(args, launch).ended;
