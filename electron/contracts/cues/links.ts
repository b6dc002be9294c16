import type { CueDefinition } from '../cue.ts';

export const linkCues = {
  'link-text-mismatch': {
    title: 'Link text hides its target',
    lesson: 'Rest the pointer on a link to see where it really leads.',
    prior: 2,
    kind: 'credential-theft',
  },
  'link-look-alike': {
    title: 'Look-alike link',
    lesson: 'A site’s owner is named just before the first single slash; the rest is free text.',
    prior: 2.5,
    kind: 'credential-theft',
  },
  'link-user-content': {
    title: 'Link to free hosting',
    lesson: 'A famous host does not vouch for the pages that strangers put on it.',
    prior: 1.2,
  },
  'link-shortened': {
    title: 'Shortened link',
    lesson: 'A short link hides its destination; banks and offices have no need of one.',
    prior: 1.2,
  },
  'link-raw-address': {
    title: 'Link to a bare address',
    lesson: 'Real services have names, not numbers.',
    prior: 2,
  },
  'link-hides-host': {
    title: 'Disguised link',
    lesson: 'In a web address, everything before an @ is ignored.',
    prior: 2,
  },
  'link-throwaway': {
    title: 'Link to a throw-away domain',
    lesson: 'Fake sites live on cheap domains that last a few days.',
    prior: 1.2,
  },
  'link-redirected': {
    title: 'Redirected link',
    lesson: 'A link that starts at a famous site can end anywhere.',
    prior: 1,
  },
  'link-into-hacked-site': {
    title: 'Link into a hacked site',
    lesson: 'Fake pages are often hidden deep inside someone else’s website.',
    prior: 1.5,
  },
  'link-to-program': {
    title: 'Link to a program',
    lesson: 'Get software from its maker’s site, never from a link in mail.',
    prior: 2,
    kind: 'malware',
  },
  'link-carries-your-address': {
    title: 'Link carries your address',
    lesson: 'A sign-in page that already knows your address may have read it from the link.',
    prior: 1.8,
    kind: 'credential-theft',
  },
  'link-asks-consent': {
    title: 'Link asks for app access',
    lesson:
      'A real sign-in page can still hand your account to a stranger’s app: read what it asks.',
    prior: 2.5,
    kind: 'credential-theft',
  },
  'link-runs-code': {
    title: 'Link holds code',
    lesson: 'A link should lead to a website, not contain one.',
    prior: 2,
  },
  'link-leaves-brand': {
    title: 'Link leaves the brand',
    lesson: 'Reach a company by typing its address, not through its mail.',
    prior: 1.5,
    kind: 'credential-theft',
  },
  'link-leaves-sender': {
    title: 'Link leaves the sender',
    lesson: 'Compare where a link leads with who sent it.',
    prior: 0.8,
  },
  'links-stay-with-sender': {
    title: 'Links stay with the sender',
    lesson: 'Honest mail mostly links to its sender’s own site.',
    prior: -0.5,
  },
  'links-stay-on-known-site': {
    title: 'Links stay on a known site',
    lesson: 'Links to a company’s real site cannot hand your password to anyone else.',
    prior: -1.5,
  },
} satisfies Record<string, CueDefinition>;
