import type { CueDefinition } from '../cue.ts';

export const mailboxCues = {
  'trusted-sender': {
    title: 'Trusted sender',
    lesson: 'Your trust applies only when your server confirms the sender.',
    prior: -6,
  },
  'blocked-sender': {
    title: 'Blocked sender',
    lesson: 'Mail from senders that you blocked is never called legitimate.',
    prior: 0,
  },
  'known-correspondent': {
    title: 'Someone you write to',
    lesson: 'Even a friend’s account can be stolen, so question an unusual request.',
    prior: -2,
  },
  colleague: {
    title: 'From your own domain',
    lesson: 'A colleague’s account can be stolen too, so question an unusual request.',
    prior: -2,
  },
  'known-address': {
    title: 'An address you write to',
    lesson: 'A familiar address can be forged when your server cannot confirm it.',
    prior: -0.5,
  },
  'answers-your-mail': {
    title: 'Answers your mail',
    lesson: 'A reply to something that you really sent is seldom a lure.',
    prior: -2,
  },
  'first-contact': {
    title: 'First contact',
    lesson: 'Take more care with a request from someone new.',
    prior: 0.4,
  },
  'familiar-domain-forged': {
    title: 'Familiar domain forged',
    lesson: 'Lures borrow the domains that you trust most.',
    prior: 2,
    kind: 'impersonation',
  },
  'near-miss-domain': {
    title: 'Near-miss of a familiar domain',
    lesson: 'One changed letter makes a different domain, with a different owner.',
    prior: 4.5,
    kind: 'impersonation',
  },
  'known-name-new-address': {
    title: 'Known name, new address',
    lesson: 'When someone you know writes from a new address, check on the old one.',
    prior: 3,
    kind: 'impersonation',
  },
} satisfies Record<string, CueDefinition>;
