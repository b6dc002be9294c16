import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { compose } from '../../scripts/sample/compose.ts';
import { pairs } from '../support/lures.ts';

export const checkout = join(import.meta.dirname, '../..');
export const run = promisify(execFile);

/** A user's environment: their own Node, and nothing that npm, CI or our tests set to help. */
export const userEnvironment: Record<string, string> = {
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  LANG: 'C.UTF-8',
};

/** A folder away from the checkout, so that no module can be found there by accident. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-packages-'));
  mkdirSync(join(folder, 'home'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Mail that needs every library: PDFs, QR codes, writing in pictures and archives. */
export function writeLures(folder: string) {
  mkdirSync(folder);
  pairs.forEach(({ lure }, index) => writeFileSync(join(folder, `${index}.eml`), compose(lure)));
  return folder;
}

/** Each message's verdict, gaps and cues, as a command gives them. */
export async function scanWith([command, ...args]: string[], mail: string, home: string) {
  const env = { ...userEnvironment, HOME: home };
  const { stdout } = await run(command!, [...args, 'scan', mail, '--format', 'jsonl'], {
    env,
    cwd: home,
  });
  return stdout
    .trim()
    .split('\n')
    .map((line) => {
      const { subject, verdict, gaps, cues } = JSON.parse(line);
      return { subject, verdict, gaps, cues };
    });
}

/** Not the built one: `npm pack` adds and removes libraries in dist/ while other tests run. */
export const sourceCommand = [process.execPath, join(checkout, 'electron/cli/lurelight.ts')];
