export type EntryKind = 'address' | 'domain' | 'address or domain';

/** Reads what people paste: lists, `Name <address>`, `@domain` and web addresses. */
export function readEntries(typed: string, kind: EntryKind): string[] {
  const words = typed.replace(/(?:"[^"]*"|[^<>,;@"])*<([^<>]+)>/g, ' $1 ').match(/[^\s,;]+/g) ?? [];
  return words.map((word) => {
    const [, user = '', place = ''] = /^(?:https?:\/\/|mailto:)?(?:([^@/]*)@)?(.*)$/i.exec(word)!;
    const domain = URL.parse(`http://${place}`)?.hostname.replace(/\.$/, '') ?? '';
    const fits = kind === 'address or domain' || (kind === 'address') === (user !== '');
    if (!fits || !/^[a-z\d_-]+(\.[a-z\d_-]+)+$/.test(domain)) {
      throw new Error(`“${word}” is not ${kind === 'domain' ? 'a' : 'an'} ${kind}.`);
    }
    return user ? `${user.toLowerCase()}@${domain}` : domain.replace(/^www\./, '');
  });
}
