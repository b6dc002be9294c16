import type { CueDefinition } from '../cue.ts';
import { attachmentCues } from './attachments.ts';
import { judgeCues } from './judge.ts';
import { linkCues } from './links.ts';
import { mailboxCues } from './mailbox.ts';
import { senderCues } from './sender.ts';
import { wordingCues } from './wording.ts';

const catalogue = {
  ...senderCues,
  ...linkCues,
  ...wordingCues,
  ...mailboxCues,
  ...attachmentCues,
  ...judgeCues,
};

export type CueId = keyof typeof catalogue;
export const cueDefinitions: Record<CueId, CueDefinition> = catalogue;
