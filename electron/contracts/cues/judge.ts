import type { CueDefinition } from '../cue.ts';

/** Reasons that come from scores. The judge weighs the score itself, so they have no prior. */
export const judgeCues = {
  'reads-like-phishing': {
    title: 'Reads like phishing',
    lesson: 'Ask what the message wants you to do, and whether you were expecting it.',
    prior: 0,
  },
  'reads-like-spam': {
    title: 'Reads like spam',
    lesson: 'Offers that you never asked for are best deleted unanswered.',
    prior: 0,
  },
  'reads-ordinary': {
    title: 'Ordinary wording',
    lesson: 'Ordinary wording is a good sign, but who is asking matters more.',
    prior: 0,
  },
  'like-your-corrections': {
    title: 'Like mail you corrected',
    lesson: 'Your own decisions are applied to similar mail.',
    prior: 0,
  },
  'attached-phishing': {
    title: 'Phishing attached',
    lesson: 'A forwarded lure works as well as the original: leave its links alone.',
    prior: 0,
  },
  'not-fully-inspected': {
    title: 'Not fully inspected',
    lesson: 'Locked or oversized content gets past scanners; confirm it with the sender first.',
    prior: 0,
  },
} satisfies Record<string, CueDefinition>;
