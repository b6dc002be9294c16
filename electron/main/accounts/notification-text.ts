import type { Arrival } from '../../contracts/api/accounts.ts';

const longestLine = 90;

/** Linux desktops read markup in notifications, and some turn addresses into links. */
function inert(text: string): string {
  return text
    .slice(0, longestLine)
    .replace(/[\p{Cc}\p{Cf}<>]/gu, ' ')
    .replace(/&(?=\S)/g, '& ')
    .replace(/:\/\/|(?<=www)\./gi, '[$&]');
}

export function describeArrivals(
  account: string,
  messages: Arrival[],
): { title: string; body: string } {
  const { from, subject } = messages[0]!;
  const title = messages.length === 1 ? 'Phishing' : `${messages.length} phishing messages`;
  return {
    title: `${title} in ${account}`,
    body: `“${inert(subject)}”\nFrom ${inert(from.address || from.name)}`,
  };
}
