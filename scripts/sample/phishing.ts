/** Model-written. Every attacker's domain is reserved (RFC 2606), and every number is fictional. */
import { card, office, type Draft } from './compose.ts';
import { pdf, zip } from './files.ts';
import { accounts, helen, priya, tom } from './staff.ts';

const passwordCampaign = [helen, priya, tom].map((to, index): Draft => {
  const address = /<(.*)>/.exec(to)![1]!;
  return {
    from: 'Microsoft 365 <no-reply@m365-account-notice.example>',
    to,
    subject: 'Action required: your password expires today',
    date: `2026-12-15T07:${41 + index * 2}Z`,
    proof: 'unsigned',
    html: card({
      brand: 'Microsoft 365',
      colour: '#0f6cbd',
      heading: 'Your password expires today',
      paragraphs: [
        `The password for <b>${address}</b> expires in 24 hours. After that you will be signed out of Outlook, Teams and OneDrive, and incoming mail will be returned.`,
        'To keep your current password, verify your account now.',
      ],
      button: [
        'Keep my password',
        `https://login.microsoftonline.com.session-renew.example/keep?user=${address}`,
      ],
      footer: 'Microsoft Corporation, One Microsoft Way, Redmond, WA 98052',
    }),
  };
});

export const phishing: Draft[] = [
  ...passwordCampaign,
  {
    from: 'Alderwick IT Service Desk <helpdesk@staff-notices.example>',
    to: tom,
    subject: 'Two-factor re-enrolment closes on Friday',
    date: '2026-12-09T08:12Z',
    text: 'Hello Tom,\n\nYour personal enrolment sheet is attached. It takes about a minute.\n\nIT Service Desk',
    files: [
      {
        name: 'Enrolment-Tom-Okafor.pdf',
        type: 'application/pdf',
        content: await pdf({
          heading: 'Microsoft Authenticator: re-enrolment required',
          lines: [
            'Your multi-factor authentication expires on Friday 11 December.',
            'To avoid losing access to your mailbox, scan the QR code with your phone',
            'and sign in with your work password.',
          ],
          code: `https://mfa-enrol.authportal.example/#tom@${office}`,
        }),
      },
    ],
  },
  {
    from: 'PayPal <service@paypa1.example>',
    to: accounts,
    subject: 'Your аccount has been limited',
    date: '2026-12-07T14:26Z',
    html: card({
      brand: 'PayPal',
      colour: '#003087',
      heading: 'We need to confirm it’s you',
      paragraphs: [
        'Dear customer,',
        'We noticed an unusual sign-in and have limited your аccount. Confirm your identity and card details within 48 hours, or it will be permanently suspended.',
        '<a href="https://paypa1.example/resolution/confirm">https://www.paypal.com/uk/resolution-centre</a>',
      ],
      footer: 'Please do not reply to this email. Copyright © 1999–2026 PayPal.',
    }),
  },
  {
    from: 'DHL Express <tracking@parcel-desk.example>',
    subject: 'Delivery on hold: customs fee unpaid',
    date: '2026-12-11T11:03Z',
    proof: 'unsigned',
    html: card({
      brand: 'D<span style="font-size:0">ear </span>HL Express',
      colour: '#d40511',
      heading: 'Your parcel is waiting at our depot',
      paragraphs: [
        'We could not deliver your parcel. Pay<span style="font-size:0"> attention to </span>ment of a customs fee is required within 24 hours, or it will be returned to the sender.',
      ],
      rows: [
        ['Waybill', '77 4019 2265'],
        ['Fee due', '£1.99'],
      ],
      button: [
        'Pay and schedule delivery',
        'https://dhl-redelivery.parcel-desk.example/pay/7740192265',
      ],
      hidden:
        'Thanks for the minutes of the allotment society. The committee agreed to move the spring plant sale to the church hall, and Margaret will bring the seed catalogues to our next meeting. The recipe for the lemon cake is on the noticeboard, beside the rota for watering.',
      footer: '© 2026 DHL International. All rights reserved.',
    }),
  },
  {
    from: 'Helen Marsh <helen.marsh.director@postbox.example>',
    subject: 'Are you at your desk?',
    date: '2026-12-14T09:47Z',
    text: 'Priya,\n\nI am in a client meeting and cannot take calls. I need you to buy five £100 Apple gift cards for the client right away. Scratch the backs and send me photos of the codes, and I will reimburse you this afternoon.\n\nKeep this between us, as it is meant to be a surprise.\n\nHelen\n\nSent from my iPhone',
  },
  {
    from: 'Daniel Reeve <daniel@brightwelprint.example>',
    to: accounts,
    subject: 'Re: Invoice 20418 for the site boards',
    date: '2026-12-10T15:32Z',
    text: 'Hi Priya,\n\nBefore you pay invoice 20418, please note that our bank details have changed following an audit. The old account can no longer receive payments.\n\nPlease send the £4,860.00 today to our new account:\n\nSort code 00-00-00\nAccount 31926819\n\nLet me know by email once it has gone, as I am away from the phone this week.\n\nBest,\nDaniel Reeve\nBrightwell Print',
  },
  {
    from: 'Norton Billing <orders4471@postbox.example>',
    to: helen,
    subject: 'Order NT-883104 confirmed',
    date: '2026-12-03T16:55Z',
    html: card({
      brand: 'Norton',
      colour: '#242424',
      heading: 'Thank you for renewing',
      paragraphs: [
        'Your subscription has been renewed, and your account will be charged within 24 hours.',
        'If you did not authorise this payment, call our billing team on <b>+1 (808) 555-0142</b> immediately to cancel and get a full refund.',
      ],
      rows: [
        ['Plan', 'Norton 360 Deluxe, 3 years'],
        ['Total', '$449.99'],
      ],
      footer: 'This mailbox is not monitored.',
    }),
  },
  {
    from: 'Kestrel Freight <remittance@kestrel-freight.example>',
    to: accounts,
    subject: 'Overdue invoice 55102',
    date: '2026-12-16T06:20Z',
    proof: 'forged',
    text: 'Good morning,\n\nInvoice 55102 is now 30 days overdue. Please open the attached statement and settle it today to avoid legal action.\n\nCredit Control',
    files: [
      {
        name: 'Statement-55102.zip',
        type: 'application/zip',
        content: zip({
          'Statement-55102.pdf.js': '// A harmless sample: this file does nothing.\n',
        }),
      },
    ],
  },
];
