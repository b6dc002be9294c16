import { getDomain } from 'tldts';
import type { Cue } from '../../contracts/cue.ts';
import type { Link, Message } from '../../contracts/message.ts';
import { shownSpan } from '../../contracts/text.ts';
import { attachmentCue, type Examined } from './examined.ts';

const accountBusiness =
  /\b(?:passwor[dt]|kennwort|mot de passe|contrase[nñ]a|senha|wachtwoord|mfa|2fa|(?:multi|two)[- ]?factor|(?:re-?)?authenti[cf]|autentica|mailbox|voice ?mail|(?:verify|confirm|update|secure|restore) your (?:account|identity|e-?mail|access)|(?:review|view) and sign|sign (?:the|this|your) (?:document|agreement|contract)|e-?signature|payroll|pay ?slip|salary|compensation|remittance|employee (?:benefits|handbook))|パスワード|本人確認|密码|补贴/;

const demand =
  /\b(?:(?:password|account|mailbox|domain|subscription|licen[cs]e|access)\b[^.\n]{0,40}\b(?:expir|suspend|deactivat|terminat|disabled|locked)\w*|(?:verify|confirm|validate) your (?:account|identity|password|payment)|(?:has|have) been (?:charged|debited)|will be (?:charged|debited)|auto-?renewed|payment (?:has )?(?:failed|declined))/;

const callToOpen =
  /\b(?:view|open|access|review|download|preview|unlock|listen|click|sign in|ansehen|öffnen|ouvrir|consulter|abrir|ver|visualizar|acess[ea]r?|cli(?:que|c)|bekijk|apri|visualizza)\b|表示|查看/i;

/** A cover sheet around a button. */
const coverLength = 700;
const lettersOfALetter = 100;
const captionLength = 300;

function site(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

function leavesSender({ host }: Link, { from }: Message): boolean {
  return host !== '' && site(host) !== site(from.address.split('@').at(-1)!);
}

function* qrCodes(examined: Examined): Generator<Cue> {
  const { message, inspection, links, title } = examined;
  const code = links.find((link) => link.origin === 'qr' && leavesSender(link, message));
  if (!code) return;
  const pretext = [inspection.text, message.subject, message.body]
    .map(({ folded }) => accountBusiness.exec(folded)?.[0])
    .find(Boolean);
  const leads = `${title} holds a QR code that leads to ${code.host}`;
  yield pretext
    ? attachmentCue(
        examined,
        'qr-code-sign-in',
        `${leads}, under a pretext of account or staff business.`,
        code.span,
      )
    : attachmentCue(examined, 'qr-code-elsewhere', `${leads}, not to the sender.`, code.span);
}

function* coverSheets(examined: Examined): Generator<Cue> {
  const { message, inspection, links, title } = examined;
  const { text, traits, entries } = inspection;
  if (traits.includes('calendar-invitation') || entries.length > 0) return;
  const anchors = links.filter((link) => link.origin === 'anchor' && link.host);
  if (new Set(anchors.map((link) => link.host)).size > 2) return;
  // A scanner adds no links, so a picture of a page that can be clicked was made to be clicked.
  const isPicture = traits.includes('picture-of-text');
  const button = anchors.find((link) => {
    if (!leavesSender(link, message)) return false;
    const label = text.shown.slice(link.span.start, link.span.end);
    if (isPicture || text.shown.length < lettersOfALetter) return true;
    return text.shown.length <= coverLength && callToOpen.test(label || text.shown);
  });
  if (!button) return;
  const reason = `${title} is little more than a button that leads to ${button.host}.`;
  yield attachmentCue(examined, 'attachment-only-a-link', reason, button.span);
}

function* pictures(examined: Examined): Generator<Cue> {
  const { message, inspection, title } = examined;
  const { trueType, traits } = inspection;
  if (!trueType.startsWith('image/') || !traits.includes('picture-of-text')) return;
  if (message.body.shown.length > captionLength) return;
  const reason = `${title} carries the message as a picture, where filters do not read it.`;
  yield attachmentCue(examined, 'picture-is-message', reason);
}

function* invitations(examined: Examined): Generator<Cue> {
  const { text, traits } = examined.inspection;
  const match = traits.includes('calendar-invitation') && demand.exec(text.folded);
  if (!match) return;
  const span = shownSpan(text, { start: match.index, end: match.index + match[0].length });
  const reason = `A calendar invitation is used to say “${text.shown.slice(span.start, span.end)}”.`;
  yield attachmentCue(examined, 'invitation-with-demand', reason, span);
}

export function lureCues(examined: Examined): Cue[] {
  return [qrCodes, coverSheets, pictures, invitations].flatMap((find) => [...find(examined)]);
}
