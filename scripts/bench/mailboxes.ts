import { execFileSync } from 'node:child_process';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { finished, pipeline } from 'node:stream/promises';

/** Each mailbox is made once, and stays in the working folder for later runs. */
async function made(path: string, make: (draft: string) => unknown): Promise<string> {
  if (!existsSync(path)) {
    await make(`${path}.draft`);
    renameSync(`${path}.draft`, path);
  }
  return path;
}

/** A folder with `mailbox.mbox`, and the same mail as files in `eml/`. */
export function baseMailbox(reference: string, count: number, work: string): Promise<string> {
  const [tool, corpus] = [join(reference, 'tools/make-mailbox'), join(reference, 'corpus/dev')];
  return made(join(work, `box-${count}`), (draft) =>
    execFileSync(tool, [corpus, `${count}`, draft]),
  );
}

/** The first files of `eml/`, for a peer too slow for them all. */
export function sampleOf(base: string, count: number): Promise<string> {
  return made(join(base, `sample-${count}`), (draft) => {
    mkdirSync(draft);
    for (const name of readdirSync(join(base, 'eml')).sort().slice(0, count)) {
      linkSync(join(base, 'eml', name), join(draft, name));
    }
  });
}

/** The mbox several times over, every message with a header of its own, so none is a copy. */
export function multipleOf(base: string, times: number): Promise<string> {
  const header = Buffer.from('\nX-Copy: ');
  function* rounds(): Generator<Buffer> {
    const mailbox = readFileSync(join(base, 'mailbox.mbox'));
    for (let round = 0; round < times; round++) {
      const copy = Buffer.from(mailbox);
      for (let at = copy.indexOf(header); at >= 0; at = copy.indexOf(header, at + 1)) {
        copy.write(String(round).padStart(4, '0'), at + '\nX-'.length);
      }
      yield copy;
    }
  }
  return made(join(base, `times-${times}.mbox`), (draft) =>
    pipeline(rounds, createWriteStream(draft)),
  );
}

/** Reads a file, or a folder's files, into the system's cache, so that no run is timed on the disk. */
export async function warm(path: string): Promise<void> {
  if (statSync(path).isFile())
    await finished(createReadStream(path, { highWaterMark: 1 << 22 }).resume());
  else for (const name of readdirSync(path)) readFileSync(join(path, name));
}
