import { expect, test } from 'vitest';
import { linkCues } from '../../electron/contracts/cues/links.ts';
import { senderCues } from '../../electron/contracts/cues/sender.ts';
import { wordingCues } from '../../electron/contracts/cues/wording.ts';
import { evidence } from '../support/analysis.ts';
import { parsed, type Mail } from '../support/mail.ts';

const cuesOf = (mail: Mail) => evidence.examine(parsed(mail)).cues;

const from = (sender: string, rest: Mail = {}): Mail => ({ from: sender, ...rest });
const link = (href: string, words = 'Open', rest: Mail = {}): Mail => ({
  html: `<a href="${href}">${words}</a>`,
  ...rest,
});
const says = (text: string): Mail => ({ text });
const paypal = from('PayPal <service@paypal.com>');
const mill = from('Oakmill Bakery <hello@oakmill.example>');
const list = ['List-Id: <users.lists.example>', 'List-Post: <mailto:users@lists.example>'];
const filler = 'Gardening almanac weather forecast tomatoes harvest. '.repeat(12);

/** The cue, the words it highlights, mail that fires it, and innocent mail that comes close. */
const cases: [id: string, highlight: string, fires: Mail, innocent: Mail][] = [
  [
    'sender-forged',
    'paypal.com',
    { ...paypal, results: 'dmarc=fail' },
    { ...paypal, results: 'dmarc=fail', headers: list },
  ],
  [
    'sender-forged',
    'paypal.com',
    { ...paypal, results: 'spf=fail smtp.mailfrom=paypal.com' },
    { ...paypal, results: 'spf=fail smtp.mailfrom=paypal.com; dkim=pass header.d=paypal.com' },
  ],
  [
    'sender-unproven',
    'paypal.com',
    { ...paypal, results: 'spf=pass smtp.mailfrom=evil.example' },
    { ...paypal, results: 'spf=pass smtp.mailfrom=x@mail.paypal.com' },
  ],
  ['sender-is-brand', 'paypal.com', paypal, from('Ann <ann@outlook.com>')],
  [
    'sender-established',
    'debian.org',
    from('Debian <a@debian.org>'),
    from('PayPal <a@debian.org>'),
  ],
  [
    'sent-through-service',
    'docusign.net',
    from('Billing via Docusign <dse@docusign.net>'),
    from('Docusign <info@docusign.net>'),
  ],
  [
    'sent-through-service',
    'paypal.com',
    { ...paypal, text: 'Billing sent you an invoice.' },
    paypal,
  ],
  [
    'sent-through-service',
    'paypal.com',
    { ...paypal, headers: ['Reply-To: bills22@gmail.com'] },
    { ...paypal, headers: ['Reply-To: help@oakmill.example'] },
  ],
  [
    'sender-not-brand',
    'PayPal',
    from('PayPal <a@evil.example>', { headers: list }),
    from('Ann Lee (PayPal) <a@evil.example>', { headers: list }),
  ],
  [
    'discussion-list',
    '<users.lists.example>',
    { headers: list },
    link('https://evil.example', '<img src="https://evil.example/a.png">', { headers: list }),
  ],
  ['sender-missing', 'Bank', from('Bank'), from('MAILER-DAEMON')],
  ['sender-look-alike', 'paypa1.example', from('a@paypa1.example'), from('a@paypal.de')],
  [
    'sender-look-alike',
    'dhl-delivery.example',
    from('a@dhl-delivery.example'),
    from('a@apple-orchard.example'),
  ],
  [
    'sender-on-shared-host',
    'x1.firebaseapp.com',
    from('a@x1.firebaseapp.com'),
    from('a@google.com'),
  ],
  ['sender-throwaway', 'quiet-heron.top', from('a@quiet-heron.top'), mill],
  ['sender-obscure', 'oakmill.example', mill, from('a@debian.org')],
  [
    'sender-random',
    'xkqzvbtr@mill.example',
    from('xkqzvbtr@mill.example'),
    from('hirschsprung@mill.example'),
  ],
  ['sender-not-brand', 'РаyРаl', from('РаyРаl <a@evil.example>'), paypal],
  [
    'sender-not-brand',
    'Chase',
    from('Chase Alerts <a@gmail.com>'),
    from('Chase Miller <a@gmail.com>'),
  ],
  [
    'sender-not-brand',
    'NetfIix',
    from('NetfIix <a@evil.example>'),
    from('Ann Lee (Netflix) <a@gmail.com>'),
  ],
  [
    'sender-not-brand',
    '三井住友',
    from('三井住友カード <a@evil.example>'),
    from('三井住友カード <a@vpass.ne.jp>'),
  ],
  [
    'speaks-for-brand',
    'Netflix',
    { ...mill, text: 'Hi\n© 2026 Netflix' },
    { ...mill, text: 'We watched Netflix.' },
  ],
  ['name-matches-domain', 'Oakmill Bakery', mill, { ...mill, results: 'spf=none' }],
  [
    'poses-as-your-organisation',
    'Quarrylane IT',
    from('Quarrylane IT <a@evil.example>'),
    from('Quarrylane IT <it@quarrylane.example>'),
  ],
  [
    'name-shows-other-domain',
    'help@firstbank.com',
    from('"help@firstbank.com" <a@evil.example>'),
    from('"ann@gmail.com" <ann@gmail.com>'),
  ],
  [
    'official-name-unrelated',
    'Security Team',
    from('Security Team <a@evil.example>'),
    from('Oakmill Support <a@oakmill.example>'),
  ],
  ['sender-free-mail', 'gmail.com', {}, mill],
  [
    'name-decorated',
    '**',
    from('**Rewards** <a@evil.example>'),
    from('Oakmill® & Co. <a@oakmill.example>'),
  ],
  [
    'forwards-impostor',
    'From: DHL <a@evil.example>',
    { subject: 'Fwd: Parcel', text: 'From: DHL <a@evil.example>' },
    { subject: 'Fwd: Parcel', text: 'From: DHL <a@dhl.de>' },
  ],
  [
    'sender-not-brand',
    'Micrsoft',
    from('Micrsoft <a@evil.example>'),
    from('Microloft Studio Ltd <a@microsoft.com>'),
  ],
  [
    'link-leaves-brand',
    'mailto:a@evil.example',
    link('mailto:a@evil.example', 'Report', from('PayPal')),
    link('mailto:a@mill.example', 'Seller', paypal),
  ],
  [
    'promises-tokens',
    'Claim your airdrop',
    says('Claim your airdrop.'),
    says('Your access token expired.'),
  ],
  [
    'few-words',
    '',
    says('See https://a.example/a-long-descriptive-path'),
    says('明天下午三点开会'),
  ],
  [
    'sender-not-brand',
    'IKEA',
    from('IKEA Debian <a@ikea-debian.example>'),
    from('IKEA Debian <a@debian.org>'),
  ],
  ['discussion-list', '<users.lists.example>', { headers: list }, { headers: [list[0]!] }],
  [
    'reply-diverted',
    'b@gmail.com',
    { ...mill, headers: ['Reply-To: b@gmail.com'] },
    { ...mill, headers: ['Reply-To: help@desk.example'] },
  ],
  [
    'recipients-hidden',
    'undisclosed-recipients:;',
    { to: 'undisclosed-recipients:;' },
    { to: 'ann@gmail.com' },
  ],

  [
    'link-text-mismatch',
    'evil.example',
    link('https://evil.example', 'www.paypal.com'),
    link('https://a.list-manage.com/c', 'www.paypal.com'),
  ],
  [
    'link-text-mismatch',
    'evil.example',
    link('https://evil.example', 'https://oakmill.example'),
    link(
      'https://x.safelinks.protection.outlook.com/?url=https%3A//www.oakmill.example',
      'https://oakmill.example',
    ),
  ],
  [
    'link-look-alike',
    'paypal.com.evil.example',
    link('https://paypal.com.evil.example'),
    link('https://oakmill.github.io'),
  ],
  [
    'link-look-alike',
    'xn--pypal-4ve.com',
    link('https://pаypal.com'),
    link('https://bücherstube.example'),
  ],
  [
    'link-user-content',
    'x1.pages.dev',
    link('https://x1.pages.dev'),
    link('https://www.cloudflare.com'),
  ],
  ['link-shortened', 'bit.ly', link('https://bit.ly/a'), link('https://youtu.be/a')],
  ['link-raw-address', '203.0.113.9', link('http://3405803785/'), link('http://192.168.1.1/')],
  [
    'link-hides-host',
    'evil.example',
    link('https://paypal.com@evil.example'),
    link('https://medium.com/@ann.lee'),
  ],
  [
    'link-throwaway',
    'quiet-heron.top',
    link('https://quiet-heron.top'),
    link('https://quiet-heron.org'),
  ],
  [
    'link-redirected',
    'evil.example',
    link('https://www.google.com/amp/s/evil.example'),
    link('https://www.google.com/url?q=https://debian.org'),
  ],
  [
    'link-into-hacked-site',
    'mill.example',
    link('https://mill.example/wp-includes/a/'),
    link('https://mill.example/wp-content/uploads/menu.pdf'),
  ],
  [
    'link-to-program',
    'evil.example',
    link('https://evil.example/bill.exe?dl=1'),
    link('https://mill.example/#bill.exe'),
  ],
  [
    'link-user-content',
    'x1.pages.dev',
    link('https://x1.pages.dev/login#.png'),
    link('https://x1.pages.dev/cat.png'),
  ],
  ['link-raw-address', '100.128.0.1', link('http://100.128.0.1/'), link('http://100.127.0.1/')],
  [
    'link-to-program',
    'evil.example',
    link('https://evil.example/bill.exe'),
    link('https://www.python.org/python.exe'),
  ],
  [
    'link-carries-your-address',
    'evil.example',
    link('https://evil.example/#sam@quarrylane.example'),
    link('https://mill.example/unsubscribe?sam@quarrylane.example'),
  ],
  [
    'link-asks-consent',
    'microsoft.com',
    link('https://microsoft.com/devicelogin'),
    link('https://microsoft.com/account'),
  ],
  ['link-runs-code', 'data:text/html,hi', link('data:text/html,hi'), link('javascript:void(0)')],
  [
    'link-leaves-brand',
    'evil.example',
    link('https://evil.example', 'Open', from('PayPal <a@evil.example>')),
    link('https://paypal.com', 'Open', paypal),
  ],
  [
    'link-leaves-sender',
    'evil.example',
    link('https://evil.example', 'Open', mill),
    link('https://a.sendgrid.net/c', 'Open', mill),
  ],
  [
    'links-stay-with-sender',
    'shop.oakmill.example',
    link('https://shop.oakmill.example', 'Open', mill),
    link('https://evil.example', 'Open', mill),
  ],
  [
    'links-stay-on-known-site',
    'www.paypal.de',
    link('https://www.paypal.de', 'Open', paypal),
    link('https://paypal.com/?url=https://evil.example', 'Open', paypal),
  ],

  [
    'asks-credentials',
    'ver\u200bify your account',
    says('Please ver\u200bify your account.'),
    says('Please verify the totals.'),
  ],
  [
    'asks-credentials',
    'Bestätigen Sie Ihre Daten',
    says('Bestätigen Sie Ihre Daten.'),
    says('Bestätigen Sie den Termin.'),
  ],
  [
    'asks-credentials',
    'アカウントを確認',
    says('アカウントを確認してください'),
    says('資料を確認してください'),
  ],
  [
    'threatens-loss',
    'compte sera suspendu',
    says('Votre compte sera suspendu.'),
    says('Le match est suspendu.'),
  ],
  ['urgency', 'within 24\nhours', says('Reply within 24\nhours.'), says('An insurgent poem.')],
  ['generic-greeting', 'Dear Customer', says('Dear Customer,'), says('Dear Sam,')],
  [
    'asks-parcel-fee',
    'parcel has a customs fee',
    says('Your parcel has a customs fee.'),
    says('Your parcel has arrived.'),
  ],
  [
    'asks-bank-change',
    'bank details have changed',
    says('Our bank details have changed.'),
    says('Our bank details are on the invoice.'),
  ],
  [
    'asks-gift-cards',
    'Can you buy gift cards',
    says('Can you buy gift cards?'),
    says('Gift cards are now in store.'),
  ],
  [
    'asks-gift-cards',
    'I need gift cards',
    says('I need gift cards.'),
    says('“I need gift cards”, writes someone posing as Ann.'),
  ],
  [
    'asks-discretion',
    'Keep this between us',
    says('Keep this between us: a wire transfer.'),
    says('Keep this between us: a party.'),
  ],
  [
    'asks-callback',
    'call 1-808-555-0175',
    says('You were charged. To cancel, call 1-808-555-0175'),
    says('Your invoice. Questions? Call 1-808-555-0175'),
  ],
  [
    'promises-fortune',
    'inheritance of 9 million',
    says('An inheritance of 9 million.'),
    says('A talk on inheritance in Java.'),
  ],
  [
    'blackmails',
    'recorded you',
    says('I recorded you. Send Bitcoin.'),
    says('I recorded you singing.'),
  ],
  [
    'asks-wallet',
    'recovery phrase',
    says('Enter your recovery phrase.'),
    says('I lost my wallet.'),
  ],
  ['promises-prize', 'You have won', says('You have won!'), says('You have wonderful taste.')],
  [
    'disguised-words',
    'Ассount',
    { subject: 'Ассount' },
    { subject: 'Ваш аккаунт Google заблокирован' },
  ],
  [
    'hidden-text',
    `${filler.replaceAll('.', '').slice(0, 120)}…`,
    { html: `<p hidden>${filler}</p>Pay` },
    { html: `<p hidden>${filler}</p>${filler}` },
  ],
  [
    'past-limits',
    '',
    says('http://a.example '.repeat(5001)),
    says('http://a.example '.repeat(500)),
  ],
  [
    'continues-conversation',
    '> Are we on for Thursday?',
    { text: '> Are we on for Thursday?\nYes.', headers: ['In-Reply-To: <1@a>'] },
    says('> Are we on for Thursday?\nYes.'),
  ],
  [
    'fake-reply',
    'RE:',
    { subject: 'RE: invoice' },
    { subject: 'RE: invoice', headers: ['In-Reply-To: <1@a>'] },
  ],
  [
    'address-as-name',
    'sam@quarrylane.example',
    says('Hello sam@quarrylane.example,'),
    says('This was sent to sam@quarrylane.example.'),
  ],
  [
    'picture-only',
    '',
    link('https://a.example', '<img src=a>'),
    link('https://a.example', `<img src=a>${filler}`),
  ],
];

test.each(cases)('%s highlights %j', (id, highlight, fires, innocent) => {
  expect(cuesOf(fires).find((cue) => cue.id === id)?.text).toBe(highlight);
  expect(cuesOf(innocent).map((cue) => cue.id)).not.toContain(id);
});

test('every cue has a case', () => {
  expect(new Set(cases.map(([id]) => id))).toEqual(
    new Set(Object.keys({ ...senderCues, ...linkCues, ...wordingCues })),
  );
});

test('a reason names the actual values', () => {
  expect(
    cuesOf(link('https://evil.example', 'Sign in', from('PayPal <a@evil.example>'))).map(
      ({ reason }) => reason,
    ),
  ).toEqual(
    expect.arrayContaining([
      'It says it is from PayPal, but was sent from evil.example.',
      'The link “Sign in” leads to evil.example, which is not a known site of PayPal.',
    ]),
  );
});
