/** Breaks a link, host or address so that no program makes it clickable. */
export function defang(value: string): string {
  const [, scheme = '', host = '', rest = ''] = /^([a-z]+:\/\/)?([^/?#]*)(.*)$/is.exec(value)!;
  const broken = host.replace(/[.@]/g, '[$&]');
  return scheme.replace(/^http/i, 'hxxp').replace(/^ftp/i, 'fxp') + broken + breakSchemes(rest);
}

function breakSchemes(text: string): string {
  return text.replace(/http(?=s?:\/\/)/gi, 'hxxp');
}

/** A link in running text, as far as the end of its host. */
export const linkStart = /(?:https?:\/\/|\bwww\.)[^\s/?#]*[^\s/?#.]/gi;

/** PDF readers and mail programs turn even plain text into links. */
export function defangText(text: string): string {
  return text.replace(linkStart, defang);
}
