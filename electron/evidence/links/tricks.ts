import { domainToUnicode } from 'node:url';
import type { Cue } from '../../contracts/cue.ts';
import type { CueId } from '../../contracts/cues/index.ts';
import { isPrivateAddress } from '../../contracts/network.ts';
import { cue, type Scene } from '../scene.ts';
import { inLink, nameLink, type Destination } from './destination.ts';

/** Finishes the sentence about a link that shows the trick, and gives nothing for one that does not. */
type Check = (destination: Destination, scene: Scene) => string | false | null | undefined;

const shownAddress =
  /^(?:https?:\/\/|www\.)(?:[^\s/@]*@)?([\w.-]+\.[a-z]{2,})(?:[/:?#]\S*)?$|^([\w.-]+\.(?:com|net|org|gov))(?:\/\S*)?$/i;
const brokenInto =
  /\/(?:wp-(?:admin|includes)|wp-content\/(?!uploads\/.*\.(?:pdf|jpe?g|png)$)|\.well-known|cgi-bin\/\.|\.[a-z]+\/)/i;
const program = /^[^#]*\.(?:exe|scr|msi|bat|cmd|vbs|hta|lnk|iso|img|apk|jar|ps1)(?:[?#]|$)/i;
/** Only the path counts: anything can be written after it. */
const picture = /^[^?#]*\.(?:png|jpe?g|gif)$/i;
const singleSiteShorteners = new Set(['youtu.be', 'amzn.to', 'wp.me', 'db.tt']);
const consentScreen =
  /^https:\/\/(?:login\.microsoftonline\.com\/[^?]*\/(?:authorize|deviceauth)|(?:www\.)?microsoft\.com\/devicelogin|accounts\.google\.com\/o\/oauth2|(?:www\.)?google\.com\/device\b)/;

const checks: [CueId, Check][] = [
  ['link-text-mismatch', textMismatch],
  [
    'link-look-alike',
    ({ host, home }, { brands }) => {
      const brand = !home && brands.imitatedBy(host);
      if (brand)
        return `leads to ${host.name}, which is named like ${brand.name} but is not one of its known domains.`;
      const unicode = host.name.includes('xn--') ? domainToUnicode(host.name) : '';
      const mixed = /[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]/u.test(
        unicode,
      );
      return mixed && `leads to ${host.name}, which mixes alphabets to look like ${unicode}.`;
    },
  ],
  [
    'link-user-content',
    ({ host, url }) =>
      (host.role === 'user-content' || url.includes('/ipfs/')) &&
      !picture.test(url) &&
      `leads to ${host.name}, where anyone can publish a page.`,
  ],
  [
    'link-shortened',
    ({ host, home }) =>
      host.role === 'shortener' &&
      !home &&
      !singleSiteShorteners.has(host.name) &&
      `goes through the shortener ${host.name}, so where it ends cannot be known offline.`,
  ],
  [
    'link-raw-address',
    ({ host }) =>
      host.role === 'address' &&
      !isPrivateAddress(host.name) &&
      `leads to the bare network address ${host.name}.`,
  ],
  [
    'link-hides-host',
    ({ url, host, link }) => {
      const decoy = /^https?:\/\/[^/@.%]*[.%][^/@]*@/.test(url);
      const encoded =
        link.via.length === 0 &&
        /^https?:\/\/(?:[^/?#]*%[\da-f]{2}|0x[\da-f]|\d{8})/i.test(link.href);
      return (decoy || encoded) && `is written so as to hide that it leads to ${host.name}.`;
    },
  ],
  [
    'link-throwaway',
    ({ host }) =>
      host.cheapEnding &&
      host.standing === 'obscure' &&
      host.role === 'own' &&
      `leads to ${host.domain}, a little-known domain with an ending that is cheap to register.`,
  ],
  [
    'link-redirected',
    ({ link, host, home, url }) => {
      const through =
        url === link.onward
          ? link.host
          : link.via.find((name) => /google|bing|doubleclick|ampproject|goog$/.test(name));
      return (
        through &&
        !home &&
        host.standing === 'obscure' &&
        `uses ${through} as a stepping stone to ${host.name}.`
      );
    },
  ],
  [
    'link-into-hacked-site',
    ({ url, host }) =>
      host.standing !== 'well-known' &&
      brokenInto.test(url) &&
      `leads into the system folders of ${host.name}, where intruders hide their pages.`,
  ],
  [
    'link-to-program',
    ({ url, host, home }) =>
      !home &&
      (host.standing === 'obscure' || host.role === 'user-content') &&
      program.test(url) &&
      `downloads a program from ${host.name}.`,
  ],
  ['link-carries-your-address', carriesAddress],
  [
    'link-asks-consent',
    ({ url, home }) =>
      !home &&
      consentScreen.test(url) &&
      'opens a real sign-in page that gives another app or device access to your account.',
  ],
];

/** The first link that shows each trick. */
export function* trickCues(destinations: Destination[], scene: Scene): Iterable<Cue> {
  for (const [id, check] of checks) {
    for (const destination of destinations) {
      const finding = check(destination, scene);
      if (!finding) continue;
      yield cue(id, `${nameLink(destination)} ${finding}`, inLink(destination));
      break;
    }
  }
  const index = scene.message.links.findIndex(({ target }) =>
    /^(?:data:text\/html|javascript:(?!void|;|$))/.test(target),
  );
  if (index >= 0) {
    const place = inLink({ link: scene.message.links[index]!, index });
    yield cue(
      'link-runs-code',
      'A link holds a page or a script of its own, in place of an address.',
      place,
    );
  }
}

function textMismatch(
  { link, url, words, host, home }: Destination,
  { hosts, sender, identity }: Scene,
): string | false {
  if (link.origin !== 'anchor' || host.role === 'tracker' || (link.onward && url !== link.onward))
    return false;
  const written = shownAddress.exec(words.trim());
  if (!written) return false;
  const shown = hosts.describe((written[1] ?? written[2]!).toLowerCase());
  // Newsletters count clicks on their own domain, whatever address the text shows.
  const ownCounter = home && (host.standing !== 'obscure' || identity.proof === 'confirmed');
  const siblingCounter = shown.domain === sender?.domain && identity.proof === 'confirmed';
  if (link.via.includes(shown.name)) return false;
  if (shown.label === host.label && host.standing !== 'obscure') return false;
  if (shown.domain === host.domain || ownCounter || siblingCounter) return false;
  return `shows ${shown.name}, but leads to ${host.name}.`;
}

/** Fake sign-in pages read the victim's address from the link, to fill in their form. */
function carriesAddress(
  { url, host, home, words }: Destination,
  { message }: Scene,
): string | false {
  const address = message.recipients[0]?.address;
  if (
    !address ||
    home ||
    host.role === 'tracker' ||
    (host.standing !== 'obscure' && host.role === 'own')
  )
    return false;
  if (/unsub|opt.?out|abmeld|preferen/i.test(url + words)) return false;
  const forms = [
    address,
    encodeURIComponent(address.toWellFormed()),
    Buffer.from(address).toString('base64url'),
  ];
  return (
    forms.some((form) => url.includes(form)) &&
    `hands your address to ${host.name}, ready to fill in a form.`
  );
}
