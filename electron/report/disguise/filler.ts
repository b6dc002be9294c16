import { escapeUTF8 } from 'entities';
import type { Channel } from '../../contracts/message.ts';
import { editHtmlText } from './html-text.ts';
import type { Random } from './random.ts';
import type { Edits } from './rewrite.ts';

/** Model-written, to read like harmless everyday mail. */
const sentences = [
  'Thanks for sending the minutes from Tuesday, I have added my notes at the end.',
  'The patch looks good to me and the tests pass on both branches.',
  'We are moving the weekly meeting to the small room on the second floor.',
  'The garden club meets again in spring, when the bulbs should be up.',
  'I read the second chapter on the train and thought the ending worked well.',
  'Could you bring the projector cable back when you are next in the office?',
  'This month the library is showing photographs of the old harbour.',
  'Let the dough rest for an hour, then bake until the crust is golden.',
  'The build failed because of a missing header, which is now fixed upstream.',
  'It was lovely to see you all at the weekend, and the children slept all the way home.',
  'Attached are the slides we discussed, with the corrected chart on page four.',
  'Rain is expected in the afternoon, clearing from the west by evening.',
  'Vielen Dank für das Protokoll, wir besprechen den Rest am Donnerstag.',
  'Merci pour votre retour, je relirai le dossier demain matin.',
];

const hidingAttributes = [
  'style="display:none"',
  'style="visibility:hidden;height:0"',
  'style="font-size:0"',
  'style="font-size:1px;color:#ffffff"',
  'style="color:#fefefe;background:#ffffff"',
  'style="color:transparent"',
  'style="opacity:0"',
  'style="display:block;max-height:0;overflow:hidden"',
  'style="position:absolute;left:-9999px"',
  'class="note-text"',
  'hidden',
];
const styleSheet = '<style>.note-text{display:none}</style>';

export function hiddenFiller(random: Random, channel: Channel): Edits {
  const attributes = random.pick(hidingAttributes);
  const filler = (count: number): string =>
    Array.from({ length: count }, () => random.pick(sentences)).join(' ');
  const hidden = (count: number): string => `<span ${attributes}>${filler(count)}</span>`;

  function salt(html: string): string {
    let opened = false;
    const salted = editHtmlText(html, (text) => {
      if (!text.trim()) return text;
      const count = opened ? Number(random.chance(0.3)) : 12;
      opened = true;
      return count ? hidden(count) + text : text;
    });
    return salted + hidden(12) + (attributes.startsWith('class') ? styleSheet : '');
  }

  return {
    body: ({ text, html }) => {
      // A text message has no styling, so its filler can only be pushed out of view.
      if (channel === 'sms') return { html, text: text + '\n'.repeat(30) + filler(3) };
      const page = html ? text : `<div>${escapeUTF8(text).replace(/\r?\n/g, '<br>\n')}</div>`;
      return { html: true, text: salt(page) };
    },
  };
}
