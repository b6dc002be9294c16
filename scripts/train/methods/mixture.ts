import { getDomain } from 'tldts';
import {
  balanced,
  between,
  distinct,
  isPaperText,
  readPaperMail,
  readSamples,
  textSample,
  twoClasses,
  type Sample,
} from './samples.ts';

const mostTested = 1000;

/** One link for each domain, so that no domain lies on both sides of the split. */
function linksOf(mail: Sample[]): Sample[] {
  const links = mail.flatMap(({ message, label }) =>
    message.links.filter(({ host }) => host).map((link) => ({ ...link, label })),
  );
  const domainOf = ({ host }: { host: string }): string =>
    getDomain(host, { allowPrivateDomains: true }) ?? host;
  return distinct(
    [...Map.groupBy(links, domainOf).values()]
      .filter((group) => group.every(({ label }) => label === group[0]!.label))
      .map(([link]) => textSample(link!.target, link!.label, 'sms-links')),
  );
}

/** Mail, texts and bare links in the ratio 3 to 1 to 1 where there are enough, each kind balanced. */
export async function readMixture(
  folders: string[],
  most: number,
): Promise<{ train: Sample[]; test: Sample[] }> {
  const mail = await readPaperMail(folders);
  const allTexts = await readSamples(folders, 'sms', isPaperText);
  const texts = allTexts.filter(({ label }) => twoClasses.includes(label));
  const links = linksOf(mail);
  const mix = (from: number, to: number, size: number): Sample[] => [
    ...balanced(between(mail, from, to), size * 0.6),
    ...balanced(between(texts, from, to), size * 0.2),
    ...balanced(between(links, from, to), size * 0.2),
  ];
  return { train: mix(0, 0.8, most), test: mix(0.8, 1, Math.min(mostTested, most / 3)) };
}
