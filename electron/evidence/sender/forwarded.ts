import type { Cue } from '../../contracts/cue.ts';
import type { Message } from '../../contracts/message.ts';
import { cue, inFolded, type Scene } from '../scene.ts';
import { brandInName } from './claim.ts';

const forwardPrefix = /^(?:\[[^\]]{0,40}\] )?(?:fwd?|wg|tr|rv|enc|doorst|i|転送|转发)\s?[:：]/;
const quotedSender =
  /^(?:> ?)?(?:from|von|de|van|da|差出人|发件人) ?[:：] ?([^\n<]{1,100})<[^\s@<>]{1,100}@([\w.-]{1,250})>/m;

export function isForward({ subject }: Message): boolean {
  return forwardPrefix.test(subject.folded);
}

/** Reported phishing is mostly forwarded as text. Anyone can type such a quote, so it never reassures. */
export function* forwardCues({ message, brands, hosts }: Scene): Iterable<Cue> {
  const quoted = isForward(message) ? quotedSender.exec(message.body.folded.slice(0, 3000)) : null;
  const brand = quoted && brandInName(quoted[1]!.trim(), brands)?.value.brand;
  if (!brand) return;
  const host = hosts.describe(quoted[2]!);
  if (!host.freeMail && brands.owns(brand, host)) return;
  const place = inFolded('body', message.body, {
    start: quoted.index,
    end: quoted.index + quoted[0].length,
  });
  yield cue(
    'forwards-impostor',
    `The forwarded message says it is from ${brand.name}, but was sent from ${host.domain}.`,
    place,
  );
}
