import { setTimeout as sleep } from 'node:timers/promises';
import type { ImapFlow, ImapFlowError, MailboxObject } from 'imapflow';
import type { AccountSettings } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Login } from './connect.ts';
import { AccountError, explain, isBusy, isRefusal, serverWords } from './problems.ts';

const retryPauses = [0, 500, 2000, 5000];

/** One account's connection, made on first use and again whenever it drops. */
export class Session {
  readonly settings: AccountSettings;
  readonly #login: Login;
  readonly #closing = new AbortController();
  #client: ImapFlow | null = null;
  /** The last failure was the connection's, and trying again did not help. */
  lost = false;

  constructor(settings: AccountSettings, login: Login) {
    this.settings = settings;
    this.#login = login;
  }

  async #connected(): Promise<ImapFlow> {
    if (!this.#client?.usable) {
      const { connect } = await import('./connect.ts');
      this.#client = await connect(this.settings, this.#login, this.#closing.signal);
    }
    return this.#client;
  }

  /** Runs a step that is safe to repeat, again after a drop or a busy answer. */
  async run<Result>(step: (client: ImapFlow) => Promise<Result> | Result): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await step(await this.#connected());
      } catch (caught) {
        const error = caught as ImapFlowError;
        const pause = retryPauses[attempt];
        if (pause === undefined || !this.#mayPass(error)) {
          this.lost = !this.#client?.usable;
          throw explain(error, this.settings);
        }
        await this.pause(isBusy(error) ? pause + 1000 : pause);
      }
    }
  }

  #mayPass(error: ImapFlowError): boolean {
    if (this.closed || error instanceof UserError) return false;
    const everConnected = this.#client !== null;
    return isBusy(error) || (everConnected && !isRefusal(error) && !error.authenticationFailed);
  }

  /** Ends early when the session closes. */
  async pause(milliseconds: number): Promise<void> {
    await sleep(milliseconds, null, { signal: this.#closing.signal }).catch(() => null);
  }

  /** Drops the connection; a step in flight starts again on a new one. */
  reconnect(): void {
    this.#client?.close();
  }

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Sends no CLOSE, which would purge whatever others have flagged as deleted. */
  close(): void {
    this.#closing.abort(new UserError('The sync was stopped.'));
  }
}

export async function openFolder(
  client: ImapFlow,
  path: string,
  access: 'read' | 'write' = 'read',
): Promise<MailboxObject> {
  try {
    return await client.mailboxOpen(path, { readOnly: access === 'read' });
  } catch (caught) {
    const error = caught as ImapFlowError;
    if (!isRefusal(error)) throw error;
    throw new AccountError(
      'settings',
      `The folder “${path}” cannot be opened (${serverWords(error)}). Check that it still exists and that you may read it.`,
    );
  }
}

/** Makes sure that the folder is open, and that its UIDs mean what they did when they were listed. */
export async function resumeFolder(
  client: ImapFlow,
  path: string,
  uidValidity: string,
): Promise<void> {
  const mailbox =
    client.mailbox && client.mailbox.path === path
      ? client.mailbox
      : await openFolder(client, path);
  if (String(mailbox.uidValidity) !== uidValidity) throw new RenumberedError(path);
}

export class RenumberedError extends UserError {
  constructor(folder: string) {
    super(`The server has renumbered “${folder}”. Sync the account, then try again.`);
  }
}
