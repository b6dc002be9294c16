import type { Address } from './message.ts';

/** What a mailbox knows of its people. Answers never depend on the order of scanning. */
export interface Mailbox {
  /** Account addresses and those the user confirmed. */
  ownAddresses: string[];
  ownDomains: string[];
  keyPeople: Address[];
  /** Recipients of the mail that lies in Sent folders. */
  writtenTo: Address[];
  /** Addresses or domains. */
  trusted: string[];
  blocked: string[];
  /** Whether a message with this Message-ID lies in a Sent folder. */
  sentByUser(messageId: string): boolean;
  /** The date of the earliest message from this address, or null if there is none. */
  firstHeardFrom(address: string): number | null;
  /** The date of the earliest message in the mailbox, or null if it is empty. */
  historyStart: number | null;
}
