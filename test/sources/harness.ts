import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { UserError } from '../../electron/contracts/errors.ts';
import type { ReadableMessage, UnreadableMessage } from '../../electron/contracts/source.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { findContainers, readMessageAt } from '../../electron/sources/index.ts';
import type { Files } from '../support/archives/containers.ts';

/** Writes the files into a folder named `mail`, which lasts as long as the test. */
export function writeTree(files: Files) {
  const scratch = mkdtempSync(join(tmpdir(), 'lurelight-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const root = join(scratch, 'mail');
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Reads everything at a path, and checks that each message can be found again by its location. */
export async function readAll(path: string) {
  const readable: ReadableMessage[] = [];
  const unreadable: UnreadableMessage[] = [];
  const problems: string[] = [];
  for await (const container of findContainers(path)) {
    try {
      for await (const found of container.messages(() => {})) {
        if ('problem' in found) unreadable.push(found);
        else readable.push(found);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.message.replace(`${dirname(container.path)}/`, ''));
    }
  }
  for (const { location, bytes, gaps } of readable) {
    if (gaps.length === 0) expect(Buffer.compare(await readMessageAt(location), bytes)).toBe(0);
  }
  const parsed = () => readable.map(({ bytes, channel }) => parseMessage(bytes, { channel }));
  return {
    readable,
    unreadable,
    problems,
    parsed,
    texts: readable.map(({ bytes }) => Buffer.from(bytes).toString()),
    locations: readable.map(({ location }) => location),
    subjects: () => parsed().map(({ subject }) => subject.shown),
  };
}

export const readTree = (files: Files) => readAll(writeTree(files));

export const readFile = (name: string, content: string | Uint8Array) =>
  readAll(join(writeTree({ [name]: content }), name));
