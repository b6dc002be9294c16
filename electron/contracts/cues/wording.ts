import type { CueDefinition } from '../cue.ts';

export const wordingCues = {
  'asks-credentials': {
    title: 'Asks for your details',
    lesson: 'Never sign in through a link in a message that you did not ask for.',
    prior: 0.6,
    kind: 'credential-theft',
  },
  'threatens-loss': {
    title: 'Threatens loss',
    lesson: 'Fear of losing an account is meant to stop you from checking.',
    prior: 0.6,
    kind: 'credential-theft',
  },
  urgency: {
    title: 'Urgency',
    lesson: 'A deadline of hours is there to keep you from thinking.',
    prior: 0.4,
  },
  'generic-greeting': {
    title: 'Generic greeting',
    lesson: 'A company that holds your account knows your name.',
    prior: 0.5,
  },
  'asks-parcel-fee': {
    title: 'Parcel or toll fee',
    lesson: 'Check a delivery on the carrier’s own site; the small fee is bait for your card.',
    prior: 1,
    kind: 'payment-fraud',
  },
  'asks-bank-change': {
    title: 'Changed bank details',
    lesson: 'Confirm new bank details by phone, on a number that you already have.',
    prior: 1.8,
    kind: 'payment-fraud',
  },
  'asks-gift-cards': {
    title: 'Asks for gift cards',
    lesson: 'Nobody honest needs gift card codes sent by mail.',
    prior: 2.5,
    kind: 'payment-fraud',
  },
  'asks-discretion': {
    title: 'Asks for discretion',
    lesson: 'A request that must not be discussed is one that would not survive it.',
    prior: 1,
    kind: 'payment-fraud',
  },
  'asks-callback': {
    title: 'Asks you to phone',
    lesson: 'Fake invoices exist to make you ring the number on them.',
    prior: 2,
    kind: 'callback',
  },
  'promises-fortune': {
    title: 'Promises a fortune',
    lesson: 'Strangers do not give away millions.',
    prior: 1.5,
    kind: 'advance-fee',
  },
  blackmails: {
    title: 'Blackmail',
    lesson: 'These threats go to millions of people, and the recordings do not exist.',
    prior: 2,
    kind: 'extortion',
  },
  'asks-wallet': {
    title: 'Asks for a wallet',
    lesson: 'Whoever has a wallet’s recovery phrase has its money.',
    prior: 1.5,
    kind: 'credential-theft',
  },
  'promises-tokens': {
    title: 'Offers free cryptocurrency',
    lesson: 'Claiming a free token means signing away the wallet that holds your real ones.',
    prior: 1.5,
    kind: 'prize-scam',
  },
  'promises-prize': {
    title: 'Promises a prize',
    lesson: 'You cannot win a draw that you never entered.',
    prior: 0.6,
    kind: 'prize-scam',
  },
  'disguised-words': {
    title: 'Disguised words',
    lesson: 'Honest senders have no need to disguise their words.',
    prior: 2,
  },
  'hidden-text': {
    title: 'Hidden text',
    lesson: 'Invisible filler is there to make a lure look harmless to filters.',
    prior: 1,
  },
  'past-limits': {
    title: 'Too large to inspect',
    lesson: 'Padding is a way to push a lure past what scanners read.',
    prior: 2,
  },
  'continues-conversation': {
    title: 'Part of a conversation',
    lesson: 'A real reply quotes words that you recognise.',
    prior: -1,
  },
  'fake-reply': {
    title: 'Fake reply',
    lesson: '“Re:” is only two letters: ask whether you ever wrote.',
    prior: 1,
  },
  'address-as-name': {
    title: 'Calls you by your address',
    lesson: 'Mass lures greet you with your address, as they have nothing else.',
    prior: 1,
  },
  'few-words': {
    title: 'Hardly any words',
    lesson: 'Do not open a link or file that comes with no explanation.',
    prior: 0.2,
  },
  'picture-only': {
    title: 'Only a picture',
    lesson: 'Words inside a picture are often there to hide from filters.',
    prior: 0.8,
  },
} satisfies Record<string, CueDefinition>;
