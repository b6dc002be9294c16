import { expect, it } from 'vitest';
import { describeArrivals } from '../../electron/main/accounts/notification-text.ts';

it('gives a desktop no markup, link or direction override from the mail', () => {
  const subject = '<a href="https://www.x.example">Pay</a>\u202e\n&amp;';
  const message = { sha256: '', from: { name: 'Bank', address: 'a@x.example' }, subject };

  expect(describeArrivals('Sales', [message, message])).toEqual({
    title: '2 phishing messages in Sales',
    body: '“ a href="https[://]www[.]x.example" Pay /a   & amp;”\nFrom a@x.example',
  });
});
