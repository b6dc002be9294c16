/** Writes mail as the sample office's server would have stored it. */
import { hash } from 'node:crypto';
import libmime from 'libmime';

export const office = 'alderwick.example';

export interface Enclosure {
  name: string;
  type: string;
  content: string | Buffer;
  inline?: boolean;
}

export interface Draft {
  from: string;
  to?: string;
  subject: string;
  /** ISO 8601. */
  date?: string;
  /** What the office's server found: a signed domain, an unsigned one, or a forged one. */
  proof?: 'signed' | 'unsigned' | 'forged';
  /** Written by the office, so it has passed no server's checks. */
  sent?: boolean;
  text?: string;
  html?: string;
  files?: Enclosure[];
  headers?: Record<string, string>;
}

function transit({ proof = 'signed' }: Draft, address: string, date: string, id: string): string[] {
  const domain = address.split('@')[1]!;
  const relay = proof === 'forged' ? 'vps-4417.cloudrack.example' : `mail.${domain}`;
  // RFC 5737 keeps these addresses for documentation.
  const ip = `${proof === 'signed' ? '198.51.100' : '203.0.113'}.${(parseInt(id.slice(0, 2), 16) % 250) + 2}`;
  const [dkim, spf, dmarc] = {
    signed: [`pass header.d=${domain} header.s=mail`, 'pass', 'pass (p=reject)'],
    unsigned: ['none', 'pass', 'none'],
    forged: ['none', 'fail', 'fail (p=none)'],
  }[proof];
  return [
    `Return-Path: <${address}>`,
    `Received: from mx1.${office} (localhost [127.0.0.1])\n\tby store.${office} (Dovecot) with LMTP id ${id.slice(0, 12)};\n\t${date}`,
    `Authentication-Results: mx1.${office};\n\tdkim=${dkim};\n\tspf=${spf} smtp.mailfrom=${address};\n\tdmarc=${dmarc} header.from=${domain}`,
    `Received: from ${relay} (${relay} [${ip}])\n\tby mx1.${office} (Postfix) with ESMTPS id ${id.slice(12, 22).toUpperCase()};\n\t${date}`,
  ];
}

function part(type: string, content: string | Buffer, ...headers: string[]): string {
  const isPlain = typeof content === 'string' && type.startsWith('text/');
  const encoded = isPlain
    ? content
    : Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\n');
  return [
    `Content-Type: ${type}${isPlain ? '; charset=utf-8' : ''}`,
    `Content-Transfer-Encoding: ${isPlain ? '8bit' : 'base64'}`,
    ...headers,
    '',
    encoded,
  ].join('\n');
}

function multipart(type: string, parts: string[], boundary: string): string {
  if (parts.length === 1) return parts[0]!;
  const sections = parts.map((section) => `--${boundary}\n${section}\n`).join('');
  return `Content-Type: multipart/${type}; boundary="${boundary}"\n\n${sections}--${boundary}--`;
}

function enclose({ name, type, content, inline }: Enclosure): string {
  const value = inline ? 'inline' : 'attachment';
  const disposition = libmime.buildHeaderValue({ value, params: { filename: name } });
  const contentId = inline ? [`Content-ID: <${name}>`] : [];
  return part(type, content, `Content-Disposition: ${disposition}`, ...contentId);
}

export function compose(draft: Draft): string {
  const { from, to = `Priya Nair <priya@${office}>`, subject, text, html, files = [] } = draft;
  const address = /[^\s<]+@[^\s>]+(?=>?$)/.exec(from)![0];
  const date = new Date(draft.date ?? '2026-12-01T09:30Z').toUTCString().replace('GMT', '+0000');
  const id = hash('sha256', from + to + subject + date);
  const headers = {
    From: from,
    To: to,
    Subject: libmime.encodeWords(subject, 'Q', 52),
    Date: date,
    'Message-ID': `<${id.slice(0, 24)}@${address.split('@')[1]}>`,
    ...draft.headers,
    'MIME-Version': '1.0',
  };
  const body = html === undefined ? part('text/plain', text ?? '') : part('text/html', html);
  return [
    ...(draft.sent ? ['X-Gmail-Labels: Sent'] : transit(draft, address, date, id)),
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    multipart('mixed', [body, ...files.map(enclose)], `=_${id.slice(24, 44)}`),
    '',
  ].join('\n');
}

/** In Google Takeout's form, where a label can say that a message lay in Sent. */
export function asMbox(messages: string[]): string {
  const separator = 'From 1@xxx Thu Jan 01 00:00:00 +0000 2026\n';
  return messages.map((mail) => `${separator}${mail.replace(/^>*From /gm, '>$&')}\n`).join('');
}

interface Design {
  brand: string;
  colour: string;
  heading: string;
  /** HTML. */
  paragraphs: string[];
  rows?: [label: string, value: string][];
  button?: [label: string, href: string];
  footer: string;
  /** Text that the reader does not see. */
  hidden?: string;
}

/** The card on a grey page that nearly all notification mail uses. */
export function card({
  brand,
  colour,
  heading,
  paragraphs,
  rows,
  button,
  footer,
  hidden,
}: Design): string {
  const cell = 'padding:8px 12px;background:#f6f7f9';
  const table = rows?.map(
    ([label, value]) =>
      `<tr><td style="${cell};color:#5f6672">${label}</td>\n<td align="right" style="${cell}"><b>${value}</b></td></tr>`,
  );
  return [
    '<!doctype html><html><body style="margin:0;background:#f1f2f5;font-family:Helvetica,Arial,sans-serif">',
    '<table width="560" align="center" cellspacing="0" style="background:#ffffff;color:#1f2430;font-size:15px">',
    `<tr><td style="background:${colour};color:#ffffff;padding:18px 28px;font-size:20px"><b>${brand}</b></td></tr>`,
    `<tr><td style="padding:28px"><h2 style="font-size:21px">${heading}</h2>`,
    ...paragraphs.map((paragraph) => `<p>${paragraph}</p>`),
    table && `<table width="100%" cellspacing="0">\n${table.join('\n')}\n</table>`,
    button &&
      `<p><a href="${button[1]}"\nstyle="display:inline-block;background:${colour};color:#ffffff;padding:12px 22px;border-radius:4px;text-decoration:none"><b>${button[0]}</b></a></p>`,
    hidden && `<div style="display:none">${hidden}</div>`,
    `</td></tr><tr><td style="padding:16px 28px;font-size:12px;color:#6b7280">${footer}</td></tr>`,
    '</table></body></html>',
  ]
    .filter(Boolean)
    .join('\n');
}

export function invitation(fields: Record<string, string>): Enclosure {
  const event = {
    UID: 'c4f1e0a2-77b9',
    DTSTAMP: '20261201T093000Z',
    DTSTART: '20261210T100000Z',
    DTEND: '20261210T103000Z',
    ...fields,
  };
  const lines = Object.entries(event).map(([name, value]) =>
    `${name}:${value.replace(/[\\,;]/g, '\\$&').replaceAll('\n', '\\n')}`.replace(
      /.{73}(?=.)/g,
      '$&\n ',
    ),
  );
  const calendar = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'METHOD:REQUEST',
    'BEGIN:VEVENT',
    ...lines,
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return { name: 'invite.ics', type: 'text/calendar', content: calendar.join('\n') };
}
