import { expect, it } from 'vitest';
import { html } from '../../electron/report/html/markup.ts';
import { excerpt } from '../../electron/report/mailbox/excerpt.ts';

const text = 'Go to https://lure.example/login now';

it.each([
  ['https', 'Go to <mark>hxxps://lure[.]example</mark>/login now'],
  ['lure', 'Go to <mark>hxxps://lure[.]example</mark>/login now'],
  ['login', 'Go to hxxps://lure[.]example/<mark>login</mark> now'],
])('defangs a link in which “%s” is highlighted', (word, expected) => {
  const start = text.indexOf(word);
  expect(html`${excerpt(text, [{ start, end: start + word.length }])}`.html).toBe(expected);
});
