import type { CueDefinition } from '../cue.ts';
import { attachmentCues } from './attachments.ts';
import { judgeCues } from './judge.ts';

const catalogue = { ...attachmentCues, ...judgeCues };

export type CueId = keyof typeof catalogue;
export const cueDefinitions: Record<CueId, CueDefinition> = catalogue;
