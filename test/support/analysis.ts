import type { Analysis, Scores } from '../../electron/contracts/analysis.ts';
import { createEvidence } from '../../electron/evidence/index.ts';
import { parsed, type Mail } from './mail.ts';

export const evidence = createEvidence('resources');

/** Real cues beside a chosen reading, for testing what comes after the models. */
export function analysed(
  mail: Mail,
  scores: Scores = { legitimate: 0.4, spam: 0.2, phishing: 0.4 },
): Analysis {
  const message = parsed(mail);
  return {
    ...evidence.examine(message),
    summary: {
      ...message,
      subject: message.subject.shown,
      opening: '',
      links: [],
      attachments: [],
    },
    reading: { scores, highlights: [] },
    secondReading: null,
    weighed: true,
    gaps: message.gaps,
    attached: [],
  };
}
