import { styleText } from 'node:util';
import type { MessageRecord } from '../contracts/api/messages.ts';
import { isWarning, threats, verdicts, type Verdict } from '../contracts/judgement.ts';
import { formatAddress } from '../contracts/message.ts';
import type { ScanRow } from '../engine/formats.ts';
import { oneLine } from './output.ts';

type Style = Parameters<typeof styleText>[0];

const styles: Record<Verdict, Style> = {
  phishing: ['red', 'bold'],
  suspicious: ['yellow', 'bold'],
  unreadable: 'magenta',
  spam: 'cyan',
  legitimate: 'green',
};
const reasonsShown = 5;
const indent = ' '.repeat(18);

function cut(text: string, width: number): string {
  const characters = Array.from(oneLine(text.slice(0, 4 * width)));
  return characters.length > width
    ? `${characters.slice(0, width - 1).join('')}…`
    : characters.join('');
}

function percent(risk: number): string {
  return `${Math.min(99, Math.round(risk * 100))}%`;
}

export function isFlagged({ verdict }: ScanRow): boolean {
  return isWarning(verdict) || verdict === 'unreadable';
}

/** A flagged message, reduced to the lines that show it. */
export interface TableEntry {
  order: number;
  text: string;
}

export const tableHeader: string = `${'VERDICT'.padEnd(12)}${'RISK'.padEnd(6)}MESSAGE\n`;

/** Subjects and addresses are too long to share a line, so each message takes a few. */
export function tableEntry(row: ScanRow): TableEntry {
  const width = Math.max(40, (process.stdout.columns ?? 140) - indent.length);
  const readable = row.verdict !== 'unreadable';
  const judged = readable && !row.decision;
  const why = row.decision ? `You marked it as ${row.decision}.` : row.cues[0]?.reason;
  const lines = [
    ...(readable ? [row.subject || '(no subject)', `From ${row.from || 'nobody'}`, why] : []),
    ...row.gaps.slice(0, 1),
  ].flatMap((line) => (line ? cut(line, width) : []));
  const place = [`${row.path} #${row.index}`, row.date?.slice(0, 10)].filter(Boolean).join(', ');
  lines.push(styleText('dim', oneLine(place)));
  const verdict = styleText(styles[row.verdict], row.verdict.padEnd(12));
  const risk = (judged ? percent(row.scores.phishing) : '').padStart(4);
  return {
    order: verdicts.indexOf(row.verdict) * 2 - row.scores.phishing,
    text: `${verdict}${risk}  ${lines.join(`\n${indent}`)}\n\n`,
  };
}

/** One message's verdict, reasons and advice. */
export function explanation({ row, judgement, gaps }: MessageRecord): string {
  const { verdict, kind, reasons } = judgement;
  if (verdict === 'unreadable') return `${styleText(styles.unreadable, verdict)}\n`;
  const threat = kind && threats[kind];
  const lines = [
    `${styleText(styles[verdict], verdict)}${threat ? `: ${threat.title}` : ''} (risk ${percent(row.risk)})`,
    row.from.address && `From: ${oneLine(formatAddress(row.from))}`,
    row.subject && `Subject: ${oneLine(row.subject)}`,
    ...reasons.slice(0, reasonsShown).map(({ reason }) => `  - ${oneLine(reason)}`),
    ...gaps.map((gap) => `Not inspected: ${oneLine(gap)}`),
    threat?.advice,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
