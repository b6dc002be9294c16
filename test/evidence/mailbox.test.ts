import { expect, test } from 'vitest';
import { mailboxCues } from '../../electron/contracts/cues/mailbox.ts';
import type { Mailbox } from '../../electron/contracts/mailbox.ts';
import { analysed, evidence } from '../support/analysis.ts';
import type { Mail } from '../support/mail.ts';

const mailbox: Mailbox = {
  ownAddresses: ['sam@quarrylane.example'],
  ownDomains: [],
  keyPeople: [{ name: 'Helen Marsh', address: 'helen@quarrylane.example' }],
  writtenTo: [{ name: 'Tom Reed', address: 'tom@millstone.example' }],
  trusted: ['oakmill.example', 'gmail.com'],
  blocked: ['pest.example'],
  sentByUser: (id) => id === '<sent@quarrylane.example>',
  firstHeardFrom: (address) => Date.UTC(2026, address.startsWith('old@') ? 0 : 10, 25),
  historyStart: Date.UTC(2026, 0, 1),
};
const idsOf = (mail: Mail, changes: Partial<Mailbox> = {}) =>
  evidence
    .mailboxReader({ ...mailbox, ...changes })(analysed(mail))
    .map(({ id }) => id);
const forged = 'dmarc=fail';
const answering = (id: string): Mail => ({ headers: [`In-Reply-To: <${id}@quarrylane.example>`] });

const cases: [id: string, fires: Mail, innocent: Mail][] = [
  [
    'trusted-sender',
    { from: 'a@shop.oakmill.example' },
    { from: 'a@oakmill.example', results: 'spf=none' },
  ],
  ['trusted-sender', { from: 'a@oakmill.example' }, { from: 'anyone@gmail.com' }],
  ['blocked-sender', { from: 'a@pest.example' }, { from: 'a@tempest.example' }],
  [
    'known-correspondent',
    { from: 'tom@millstone.example' },
    { from: 'tom@millstone.example', results: forged },
  ],
  [
    'known-address',
    { from: 'tom@millstone.example', results: 'none' },
    { from: 'old@a.example', results: 'none' },
  ],
  [
    'colleague',
    { from: 'it@quarrylane.example' },
    { from: 'it@quarrylane.example', results: 'none' },
  ],
  ['answers-your-mail', answering('sent'), answering('invented')],
  ['first-contact', { from: 'new@a.example' }, { from: 'old@a.example' }],
  [
    'familiar-domain-forged',
    { from: 'it@quarrylane.example', results: forged },
    { from: 'it@quarrylane.example' },
  ],
  ['near-miss-domain', { from: 'tom@rnillstone.example' }, { from: 'accounts@millstone.example' }],
  [
    'near-miss-domain',
    { headers: ['Reply-To: a@quarrylanes.example'] },
    { from: 'a@quarryhill.example' },
  ],
  [
    'known-name-new-address',
    { from: '"Marsh, Helen" <ceo1@gmail.com>' },
    { from: 'Helen Marsh <h.marsh@quarrylane.example>' },
  ],
  [
    'known-name-new-address',
    { from: 'Tоm Reed <t@a.example>' },
    { from: 'Tom Reed <notifications@github.com>' },
  ],
];

test.each(cases)('%s', (id, fires, innocent) => {
  expect(idsOf(fires)).toContain(id);
  expect(idsOf(innocent)).not.toContain(id);
});

test('every cue has a case', () => {
  expect(new Set(cases.map(([id]) => id))).toEqual(new Set(Object.keys(mailboxCues)));
});

test('writing for a long time earns a stranger no trust', () => {
  expect(idsOf({ from: 'old@a.example' })).toEqual([]);
});

test('nobody is new to a mailbox with no history', () => {
  expect(idsOf({ from: 'new@a.example' }, { historyStart: Date.UTC(2026, 10, 20) })).toEqual([]);
});
