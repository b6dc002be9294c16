/** Model-written, and never sent by the services that it names. */
import { card, invitation, type Draft } from './compose.ts';
import { pdf, qrPicture } from './files.ts';
import { accounts, helen, priya, supplier, tom } from './staff.ts';

const orderId = '<site-boards-order@alderwick.example>';

export const genuine: Draft[] = [
  {
    from: priya,
    to: supplier,
    subject: 'Site boards for Mill Lane',
    date: '2026-10-19T10:05Z',
    sent: true,
    headers: { 'Message-ID': orderId },
    text: 'Hi Daniel,\n\nPlease go ahead with the twelve site boards as quoted. The artwork is the same as last time.\n\nThanks,\nPriya',
  },
  {
    from: priya,
    to: helen,
    subject: 'Diary for November',
    date: '2026-10-28T16:40Z',
    sent: true,
    text: 'Helen,\n\nI have pencilled in the Mill Lane survey for the 12th and kept your Fridays clear.\n\nPriya',
  },
  {
    from: supplier,
    subject: 'Re: Site boards for Mill Lane',
    date: '2026-11-24T13:15Z',
    headers: { 'In-Reply-To': orderId },
    text: 'Hi Priya,\n\nThe boards went out on the van this morning, and our invoice is attached. Usual terms, no rush.\n\nAll the best,\nDaniel Reeve\nBrightwell Print\n\n> Please go ahead with the twelve site boards as quoted.',
    files: [
      {
        name: 'Invoice-20418.pdf',
        type: 'application/pdf',
        content: await pdf({
          heading: 'Brightwell Print: invoice 20418',
          lines: [
            'To Alderwick Surveyors, 24 November 2026',
            '12 aluminium site boards, printed and delivered: £4,050.00',
            'VAT at 20%: £810.00',
            'Total: £4,860.00. Terms: 30 days.',
          ],
        }),
      },
    ],
  },
  {
    from: helen,
    subject: 'Christmas lunch',
    date: '2026-12-01T12:21Z',
    text: 'Hello all,\n\nI have booked the back room at the Wheatsheaf for one o’clock on the 18th. Could you let me have your menu choices by Monday? Partners are welcome.\n\nHelen',
  },
  {
    from: tom,
    subject: 'Heads up: fake Microsoft emails going round',
    date: '2026-12-15T09:02Z',
    text: 'Morning all,\n\nA few of us had a message this morning claiming that our password is about to expire. It is a scam, so please do not click on anything in it. If you already have, come and find me and we will sort it out together.\n\nTom',
  },
  {
    from: 'Dropbox <no-reply@dropbox.com>',
    to: tom,
    subject: 'Reset your Dropbox password',
    date: '2026-12-04T10:37Z',
    html: card({
      brand: 'Dropbox',
      colour: '#0061fe',
      heading: 'Reset your password',
      paragraphs: [
        'Hi Tom,',
        'Someone asked to change the password of your Dropbox account. If this was you, you can set a new one below. If not, just ignore this message.',
      ],
      button: ['Reset password', 'https://www.dropbox.com/reset?token=sample'],
      footer: 'To keep your account secure, please don’t forward this email to anyone.',
    }),
  },
  {
    from: 'Xero <billing@post.xero.com>',
    to: accounts,
    subject: 'Your Xero receipt for December',
    date: '2026-12-05T05:00Z',
    html: card({
      brand: 'Xero',
      colour: '#0078c8',
      heading: 'Thanks for your payment',
      paragraphs: [
        'Here is the receipt for Alderwick Surveyors. There is nothing that you need to do.',
      ],
      rows: [
        ['Plan', 'Grow, monthly'],
        ['Paid with', 'Visa ending 4242'],
        ['Total', '£44.40'],
      ],
      button: ['See billing history', 'https://my.xero.com/billing'],
      footer: 'You are receiving this because you are the subscriber for this organisation.',
    }),
  },
  {
    from: 'Trainline <auto-confirm@info.thetrainline.com>',
    to: helen,
    subject: 'Your ticket to York on 17 December',
    date: '2026-12-06T18:48Z',
    html: card({
      brand: 'Trainline',
      colour: '#00806a',
      heading: 'You’re going to York',
      paragraphs: [
        'Your ticket is below. Scan the QR code at the gate, and have a good trip.',
        '<img src="cid:ticket.png" alt="Your ticket" width="165" height="165">',
      ],
      rows: [
        ['Departs', 'Thursday 17 December, 08:03'],
        ['Seat', 'Coach C, 41'],
        ['Paid', '£58.20'],
      ],
      button: ['Manage booking', 'https://www.thetrainline.com/my-account/bookings'],
      footer: 'Booking reference 7HK2-SAMPLE',
    }),
    files: [
      {
        name: 'ticket.png',
        type: 'image/png',
        inline: true,
        content: await qrPicture('TICKET:7HK2-SAMPLE:YRK:20261217:C41'),
      },
    ],
  },
  {
    from: 'Maria Lindqvist <maria@fenwickhomes.example>',
    to: tom,
    subject: 'Invitation: Mill Lane boundary walk, Thursday 10:00',
    date: '2026-12-07T09:10Z',
    text: 'Hi Tom,\n\nAs agreed on the phone, here is an invitation for Thursday. Bring boots, as the lower field is a bog.\n\nMaria',
    files: [
      invitation({
        SUMMARY: 'Mill Lane boundary walk',
        LOCATION: 'Site gate, Mill Lane',
        DESCRIPTION: 'Walk the eastern boundary and agree where the new fence goes.',
      }),
    ],
  },
  {
    from: 'The Chartered Brief <news@charteredbrief.example>',
    to: helen,
    subject: 'This week: drone surveys and the new party wall guidance',
    date: '2026-12-12T07:00Z',
    headers: { 'List-Unsubscribe': '<https://charteredbrief.example/unsubscribe>' },
    html: card({
      brand: 'The Chartered Brief',
      colour: '#6d28d9',
      heading: 'Issue 214',
      paragraphs: [
        '<b>Drones come of age.</b> Three small practices told us what a year of aerial roof surveys taught them, and where a ladder still wins.',
        '<b>Party walls.</b> The revised guidance takes effect in March. We go through the four changes that matter.',
      ],
      button: ['Read this issue', 'https://charteredbrief.example/issues/214'],
      footer:
        'You subscribed at charteredbrief.example. <a href="https://charteredbrief.example/unsubscribe">Unsubscribe</a>',
    }),
  },
  {
    from: 'Jean Albright <jean.albright@postbox.example>',
    to: helen,
    subject: 'Survey for a cottage in Thornby',
    date: '2026-12-14T19:33Z',
    text: 'Dear Ms Marsh,\n\nMy neighbour recommended you. We have had an offer accepted on a stone cottage in Thornby, built around 1880, and would like a full building survey in January. Could you tell me roughly what it would cost?\n\nKind regards,\nJean Albright',
  },
];
