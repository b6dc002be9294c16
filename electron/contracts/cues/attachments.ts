import type { CueDefinition } from '../cue.ts';

export const attachmentCues = {
  'attachment-executable': {
    title: 'Program attached',
    lesson: 'Documents never need to be programs: check the last part of a file’s name.',
    prior: 5,
    kind: 'malware',
  },
} satisfies Record<string, CueDefinition>;
