import { parseMessage } from '../../electron/parse/index.ts';

export interface Mail {
  from?: string;
  to?: string;
  subject?: string;
  text?: string;
  html?: string;
  /** What the receiving server found; by default it confirms the sender. */
  results?: string;
  headers?: string[];
}

/** A message as the server of quarrylane.example delivers it. */
export function delivered(mail: Mail) {
  const { from = 'Ann Lee <ann@gmail.com>', to = 'sam@quarrylane.example' } = mail;
  const domain = from.replace(/.*@|>/g, '');
  return Buffer.from(
    [
      'Received: from out.sender.example ([203.0.113.5]) by mx.quarrylane.example; Tue, 1 Dec 2026 10:00:00 +0000',
      `Authentication-Results: mx.quarrylane.example; ${mail.results ?? `dkim=pass header.d=${domain}`}`,
      ...(mail.headers ?? []),
      `From: ${from}`,
      `To: ${to}`,
      `Subject: ${mail.subject ?? 'Hello'}`,
      'Date: Tue, 1 Dec 2026 10:00:00 +0000',
      `Content-Type: text/${mail.html ? 'html' : 'plain'}; charset=utf-8`,
      '',
      mail.html ?? mail.text ?? 'See you on Thursday, after lunch.',
    ].join('\r\n'),
  );
}

export const parsed = (mail: Mail) => parseMessage(delivered(mail));
