import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isRoot, mailOwner } from './dovecot-config.ts';

let deliveries = 0;

function own(path: string): void {
  if (isRoot) chownSync(path, mailOwner.uid, mailOwner.gid);
}

export function makeOwnedFolder(path: string): void {
  if (existsSync(path)) return;
  makeOwnedFolder(dirname(path));
  mkdirSync(path);
  own(path);
}

/** One user's mail as Dovecot keeps it on disk, which is quicker to fill than over IMAP. */
export class Maildir {
  readonly #mailRoot: string;
  readonly #name: string;

  constructor(mailRoot: string, name: string) {
    this.#mailRoot = mailRoot;
    this.#name = name;
    this.folder('INBOX');
  }

  /** Makes the folder if need be, and returns its directory. */
  folder(name: string): string {
    const path = join(this.#mailRoot, this.#name, 'Maildir', name === 'INBOX' ? '' : `.${name}`);
    for (const part of ['cur', 'new', 'tmp']) makeOwnedFolder(join(path, part));
    return path;
  }

  /** Maildir flags: `S` seen, `T` deleted. */
  deliver(
    folder: string,
    messages: Iterable<string | Uint8Array>,
    { arrived, flags = '' }: { arrived?: Date; flags?: string } = {},
  ): void {
    const path = this.folder(folder);
    for (const message of messages) {
      const name = `${1_000_000_000 + deliveries++}.test:2,${flags}`;
      const draft = join(path, 'tmp', name);
      writeFileSync(draft, message);
      own(draft);
      if (arrived) utimesSync(draft, arrived, arrived);
      renameSync(draft, join(path, 'cur', name));
    }
  }

  /** File names, which end in the messages' flags. */
  files(folder: string): string[] {
    const path = this.folder(folder);
    return ['cur', 'new'].flatMap((part) => readdirSync(join(path, part))).sort();
  }

  /** Rights as in RFC 4314: `lr` to read, `lrwstie` to move mail too. */
  share(folder: string, user: string, rights: string): void {
    const acl = join(this.folder(folder), 'dovecot-acl');
    appendFileSync(acl, `user=${user} ${rights}\n`);
    own(acl);
    if (this.#name === 'public') return;
    const shares = join(this.#mailRoot, 'shares');
    appendFileSync(shares, `shared/shared-boxes/user/${user}/${this.#name}\n1\n`);
    own(shares);
  }
}
