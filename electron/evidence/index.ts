import { join } from 'node:path';
import type { Analysis, Identity } from '../contracts/analysis.ts';
import type { Cue } from '../contracts/cue.ts';
import type { Mailbox } from '../contracts/mailbox.ts';
import type { Message } from '../contracts/message.ts';
import { findAttachmentCues } from './attachments/index.ts';
import { Brands } from './knowledge/brands.ts';
import { Hosts } from './knowledge/hosts.ts';
import { linkCues } from './links/index.ts';
import { MailboxReader } from './mailbox/index.ts';
import type { Detector } from './scene.ts';
import { setScene } from './sender/identity.ts';
import { forwardCues } from './sender/forwarded.ts';
import { nameCues, ornamentCues } from './sender/name.ts';
import { addressCues, proofCues, routingCues } from './sender/standing.ts';
import { concealmentCues, shapeCues } from './wording/presentation.ts';
import { requestCues } from './wording/requests.ts';

const detectors: Detector[] = [
  proofCues,
  addressCues,
  nameCues,
  ornamentCues,
  forwardCues,
  routingCues,
  linkCues,
  requestCues,
  concealmentCues,
  shapeCues,
  ({ message }) => findAttachmentCues(message),
];

export interface Evidence {
  /** What the message's own bytes show. */
  examine(message: Message): { identity: Identity; cues: Cue[] };
  /** What a mailbox adds to that, for each of its messages. */
  mailboxReader(mailbox: Mailbox): (analysis: Analysis) => Cue[];
}

export function createEvidence(resourcesFolder: string): Evidence {
  const listsFolder = join(resourcesFolder, 'lists');
  // Each list is read when first needed: the thread that judges never looks at brands.
  let hosts: Hosts | undefined;
  let brands: Brands | undefined;
  return {
    examine(message) {
      hosts ??= new Hosts(listsFolder);
      brands ??= new Brands(listsFolder);
      const scene = setScene(message, { hosts, brands });
      return { identity: scene.identity, cues: detectors.flatMap((detect) => [...detect(scene)]) };
    },
    mailboxReader(mailbox) {
      const reader = new MailboxReader(mailbox, (hosts ??= new Hosts(listsFolder)));
      return (analysis) => reader.read(analysis);
    },
  };
}
