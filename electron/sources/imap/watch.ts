import type { ImapFlow } from 'imapflow';
import type { AccountProblem } from '../../contracts/api/accounts.ts';
import { problemOf } from './problems.ts';
import { openFolder, type Session } from './session.ts';

export interface WatchListener {
  /** Also called on every connection, as mail may have come while there was none. */
  onChange(): void;
  /** The change is new mail. */
  onArrival?(): void;
  /** Null once the connection stands. */
  onProblem(problem: AccountProblem | null): void;
}

const pauseWithoutIdle = 10_000;
const shortestPause = 1000;
const longestPause = 5 * 60_000;

async function idleUntilDropped(
  session: Session,
  client: ImapFlow,
  listener: WatchListener,
): Promise<void> {
  await openFolder(client, 'INBOX');
  client.on('exists', () => listener.onArrival?.());
  client.on('exists', () => listener.onChange());
  client.on('expunge', () => listener.onChange());
  listener.onProblem(null);
  listener.onChange();
  while (client.usable) {
    const started = Date.now();
    if (client.capabilities.has('IDLE')) await client.idle();
    if (!client.usable || Date.now() - started > pauseWithoutIdle) continue;
    await session.pause(pauseWithoutIdle);
    await client.noop();
  }
}

/** Reports changes in the inbox until the session closes, or a problem needs the user. */
export async function watchInbox(session: Session, listener: WatchListener): Promise<void> {
  let pause = shortestPause;
  while (!session.closed) {
    const started = Date.now();
    try {
      await session.run((client) => idleUntilDropped(session, client, listener));
    } catch (error) {
      if (session.closed) return;
      const problem = problemOf(error);
      listener.onProblem(problem);
      // Trying a wrong password again and again gets an account locked.
      if (problem.kind !== 'passing') return;
    }
    session.reconnect();
    const lasted = Date.now() - started > 60_000;
    pause = lasted ? shortestPause : Math.min(pause * 2, longestPause);
    await session.pause(pause / 2);
  }
}
