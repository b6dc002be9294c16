import type { CueDefinition } from '../cue.ts';

export const senderCues = {
  'sender-forged': {
    title: 'Forged sender',
    lesson: 'The From line can be typed by anyone; your mail server’s check cannot.',
    prior: 2,
    kind: 'impersonation',
  },
  'sender-unproven': {
    title: 'Unproven sender',
    lesson: 'Real companies sign their mail, so that your server can tell it is theirs.',
    prior: 1.2,
  },
  'sender-is-brand': {
    title: 'Really from the brand',
    lesson: 'The part after the @ is what counts, once your server has confirmed it.',
    prior: -3,
  },
  'sender-established': {
    title: 'Confirmed, established sender',
    lesson: 'A confirmed domain tells you who is asking, not that the request is safe.',
    prior: -2,
  },
  'sent-through-service': {
    title: 'Sent through a known service',
    lesson:
      'Anyone can make a real service send an invoice or share a file. Ask who wrote the words.',
    prior: -1.2,
  },
  'sender-missing': {
    title: 'No sender address',
    lesson: 'A message that hides its sender’s address has a reason to.',
    prior: 1.5,
  },
  'sender-look-alike': {
    title: 'Look-alike sender',
    lesson: 'Read the part after the @ letter by letter, from its end.',
    prior: 2.5,
    kind: 'impersonation',
  },
  'sender-on-shared-host': {
    title: 'Sender on free hosting',
    lesson: 'Companies write from their own domain, not from a free account with a hosting firm.',
    prior: 1.8,
  },
  'sender-throwaway': {
    title: 'Throw-away sender',
    lesson: 'Scammers register cheap domains by the hundred, and drop them within days.',
    prior: 1.5,
  },
  'sender-obscure': {
    title: 'Little-known sender',
    lesson: 'Small senders are mostly honest, but no large company writes from an unknown domain.',
    prior: 0.6,
  },
  'sender-free-mail': {
    title: 'Personal mailbox',
    lesson: 'Friends write from free mailboxes; banks, shops and officials do not.',
    prior: 0.5,
  },
  'name-decorated': {
    title: 'Decorated name',
    lesson: 'Ticks, stars and warning signs in a name are there to look official or to shout.',
    prior: 1,
  },
  'forwards-impostor': {
    title: 'Forwards an impostor',
    lesson: 'In a forwarded message, check the original sender’s address too.',
    prior: 2.5,
    kind: 'impersonation',
  },
  'sender-random': {
    title: 'Machine-made address',
    lesson: 'Addresses made of random letters are made to be thrown away.',
    prior: 1,
  },
  'sender-not-brand': {
    title: 'Not from the brand it names',
    lesson: 'Look past the name to the address: anyone can call themselves anything.',
    prior: 3,
    kind: 'impersonation',
  },
  'speaks-for-brand': {
    title: 'Speaks for another brand',
    lesson: 'A logo or a signature proves nothing; the sender’s address does.',
    prior: 1.2,
    kind: 'impersonation',
  },
  'name-matches-domain': {
    title: 'Name agrees with domain',
    lesson: 'Honest senders write from a domain that bears their name.',
    prior: -1,
  },
  'poses-as-your-organisation': {
    title: 'Poses as your organisation',
    lesson: 'Your own IT or HR staff write from your own domain.',
    prior: 2.5,
    kind: 'impersonation',
  },
  'name-shows-other-domain': {
    title: 'Name shows another domain',
    lesson: 'An address inside the name is decoration; the real one follows it.',
    prior: 1.5,
    kind: 'impersonation',
  },
  'official-name-unrelated': {
    title: 'Official name, unrelated address',
    lesson: 'Be wary of a “Support” or “Security” team that does not say whose it is.',
    prior: 1.2,
    kind: 'impersonation',
  },
  'discussion-list': {
    title: 'Discussion list',
    lesson: 'Lists rewrite the mail that they pass on, so failed checks mean little there.',
    prior: -2,
  },
  'reply-diverted': {
    title: 'Replies go elsewhere',
    lesson: 'Before you answer, check which address your reply is going to.',
    prior: 1.8,
  },
  'recipients-hidden': {
    title: 'Hidden recipients',
    lesson: 'A personal matter is not sent to a hidden list of people.',
    prior: 1,
  },
} satisfies Record<string, CueDefinition>;
