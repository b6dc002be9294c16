import type { Cue } from '../../contracts/cue.ts';
import type { CueId } from '../../contracts/cues/index.ts';
import type { AttachmentTrait } from '../../contracts/message.ts';
import { attachmentCue, isProject, type Examined } from './examined.ts';
import { ending } from './file-names.ts';

const behaviours: [trait: AttachmentTrait, id: CueId, what: string][] = [
  ['password-form', 'attachment-password-form', 'holds a form that asks for a password or a card'],
  ['smuggled-file', 'attachment-smuggled-file', 'unpacks a hidden file and saves it when opened'],
  ['obfuscated-script', 'attachment-hidden-script', 'hides what it does in scrambled code'],
  ['redirect', 'attachment-redirect', 'sends the browser straight to a website'],
];

/** Nothing but a web server has a use for .shtml, which slips past rules on .html. */
const paperwork =
  /invoice|payment|remittance|purchase.?order|swift|voice.?m|\bfax|scan|docu?ment|pdf|xlsx?|excel|rechnung|factur|fatura|\.shtml?$/i;

export function webPageCues(examined: Examined): Cue[] {
  const { attachment, inspection, title, links } = examined;
  if (isProject(inspection)) return [];
  const host = (links.find((link) => link.origin === 'form') ?? links[0])?.host;
  const cues = behaviours
    .filter(([trait]) => inspection.traits.includes(trait))
    .map(([trait, id, what]) => {
      const leads = host && (trait === 'password-form' || trait === 'redirect');
      return attachmentCue(examined, id, `${title} ${what}${leads ? ` (${host})` : ''}.`);
    });
  if (inspection.trueType === 'image/svg+xml' && inspection.traits.includes('script')) {
    const reason = `${title} poses as a picture, but runs code when opened.`;
    cues.push(attachmentCue(examined, 'attachment-scripted-picture', reason));
  }
  const opensInBrowser = /^[sx]?html?$/.test(ending(attachment.name));
  if (inspection.trueType === 'text/html' && opensInBrowser && !attachment.inline) {
    cues.push(
      paperwork.test(attachment.name)
        ? attachmentCue(
            examined,
            'attachment-page-as-paperwork',
            `${title} is named like paperwork, but is a web page.`,
          )
        : attachmentCue(
            examined,
            'attachment-web-page',
            `${title} is a web page, which opens in the browser.`,
          ),
    );
  }
  return cues;
}
