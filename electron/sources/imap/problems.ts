import type { ImapFlowError } from 'imapflow';
import type { AccountProblem, AccountSettings, Certificate } from '../../contracts/api/accounts.ts';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { presetAt } from './presets.ts';

export class AccountError extends UserError {
  readonly problem: AccountProblem;

  constructor(kind: AccountProblem['kind'], message: string, certificate?: Certificate) {
    super(message);
    this.problem = { kind, message, ...(certificate && { certificate }) };
  }
}

export function problemOf(error: unknown): AccountProblem {
  if (error instanceof AccountError) return error.problem;
  return { kind: 'passing', message: errorMessage(error) };
}

/** What a server said, as one short line. */
export function serverWords(error: ImapFlowError): string {
  const words = error.responseText ?? error.reason ?? error.message;
  return words
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, 200)
    .trim()
    .replace(/\.$/, '');
}

/** The server is there, but wants to be asked later (RFC 5530). */
export function isBusy(error: ImapFlowError): boolean {
  return (
    error.code === 'ETHROTTLE' ||
    /\[(?:UNAVAILABLE|INUSE|LIMIT|THROTTLED)\]/.test(responseCode(error)) ||
    /too many (?:simultaneous )?connections/i.test(error.responseText ?? '')
  );
}

function responseCode({ serverResponseCode, response }: ImapFlowError): string {
  const parsed = typeof response === 'object' ? response.attributes?.[0] : undefined;
  const section = parsed && !Array.isArray(parsed) ? parsed.section?.[0] : undefined;
  const code = section && !Array.isArray(section) ? section.value : undefined;
  return `[${serverResponseCode ?? (typeof code === 'string' ? code : '')}]`;
}

/** The server answered, and asking again would get the same answer. */
export function isRefusal(error: ImapFlowError): boolean {
  return error.responseStatus !== undefined && !isBusy(error);
}

function signInAdvice({ host, port, oauth }: AccountSettings): string {
  if (oauth?.signInAs) {
    return `Check that ${oauth.signInAs} has full access to this mailbox and that IMAP is turned on for it, then sign in again.`;
  }
  if (oauth) return 'Check that IMAP is turned on for this mailbox, then sign in again.';
  const advice = presetAt(host, port)?.passwordAdvice;
  if (advice === null) {
    return 'Microsoft no longer accepts passwords: add the account in the Lurelight window and sign in there.';
  }
  return `Check the user name and password. ${advice ?? 'With two-step sign-in, use an app password.'}`;
}

/** Turns a failure of the network or the protocol into advice. */
export function explain(error: ImapFlowError, settings: AccountSettings): UserError {
  if (error instanceof UserError) return error;
  const { host, port, user, security } = settings;
  const words = serverWords(error);
  const passing = (message: string): AccountError => new AccountError('passing', message);

  if (isBusy(error)) return passing(`${host} is busy (${words}). Try again in a few minutes.`);
  if (error.authenticationFailed) {
    const refusal = `${host} refused to sign in ${user} (${words}).`;
    return new AccountError('sign-in', `${refusal} ${signInAdvice(settings)}`);
  }
  if (error.code === 'ENOTFOUND' || error.code === 'EAI_AGAIN') {
    return passing(`The server ${host} was not found. Check its spelling and your connection.`);
  }
  if (error.code === 'ECONNREFUSED') {
    return passing(
      `${host} refused the connection on port ${port}. Check the port (usually 993) and that the server is running.`,
    );
  }
  if (error.code?.startsWith('ERR_SSL_') || error.code === 'EPROTO') {
    return new AccountError(
      'settings',
      `${host} does not speak a current TLS on port ${port}. Use its TLS port (usually 993), or save the account with STARTTLS.`,
    );
  }
  if (error.tlsFailed && security === 'starttls') {
    return new AccountError(
      'settings',
      `${host} would not encrypt the connection on port ${port} (${words}), so the password was not sent. Use its TLS port, usually 993.`,
    );
  }
  if (error.code === 'CONNECT_TIMEOUT' || error.code === 'GREETING_TIMEOUT') {
    return passing(
      `${host} did not answer on port ${port}. Check the port, the kind of encryption and your connection.`,
    );
  }
  if (isRefusal(error)) return passing(`${host} refused a request: ${words}.`);
  return passing(
    `The connection to ${host} failed (${words}). Check your connection and try again; the sync will resume where it stopped.`,
  );
}
