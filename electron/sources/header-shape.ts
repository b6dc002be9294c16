const headerLine = /^[!-9;-~]+[ \t]*:/;
const mailHeader =
  /^(?:from|to|cc|subject|date|sender|reply-to|received|return-path|delivered-to|message-id|mime-version|content-type|content-transfer-encoding|dkim-signature|authentication-results|arc-seal|x-[\w-]+)[ \t]*:/i;

export interface HeaderShape {
  /** Header-shaped lines before the first line that is not. */
  leading: number;
  /** Well-known mail headers anywhere in the block. */
  known: number;
}

/** How much the lines up to the first empty one look like mail headers. Counts stop at two. */
export function headerShape(text: string): HeaderShape {
  const shape = { leading: 0, known: 0 };
  let unbroken = true;
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    if (line === '' || shape.known === 2) break;
    if (line[0] === ' ' || line[0] === '\t') continue;
    unbroken &&= headerLine.test(line);
    if (unbroken && shape.leading < 2) shape.leading++;
    if (mailHeader.test(line)) shape.known++;
  }
  return shape;
}
