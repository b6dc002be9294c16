import type { Location } from '../../contracts/source.ts';
import { downloadAt } from '../../sources/imap/download.ts';
import type { Session } from '../../sources/imap/session.ts';

const lingerMs = 30_000;

/** Fetches single messages, in turn, on a connection that stays a while for the next. */
export class MessageReader {
  readonly #connect: () => Session;
  #session: Session | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #closeDue: NodeJS.Timeout | undefined;

  constructor(connect: () => Session) {
    this.#connect = connect;
  }

  read(location: Location): Promise<Uint8Array> {
    const reading = this.#turn.then(() => {
      clearTimeout(this.#closeDue);
      return downloadAt((this.#session ??= this.#connect()), location);
    });
    this.#turn = reading
      .catch(() => this.close())
      .then(() => (this.#closeDue = setTimeout(() => this.close(), lingerMs).unref()));
    return reading;
  }

  close(): void {
    clearTimeout(this.#closeDue);
    this.#session?.close();
    this.#session = undefined;
  }
}
