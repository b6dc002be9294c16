import type { Label, Scores } from '../contracts/analysis.ts';
import type { MessageRecord } from '../contracts/api/messages.ts';
import type { Field, ThreatKind } from '../contracts/cue.ts';
import type { Coverage, Verdict } from '../contracts/judgement.ts';
import { formatAddress } from '../contracts/message.ts';
import type { LocationFlag } from '../contracts/source.ts';
import { csvLines, type Cell } from './csv.ts';
import { printableJson } from './plain-text.ts';

/** One copy of a message, as `jsonl`, `csv` and the JSON export give it. */
export interface ScanRow {
  path: string;
  index: number;
  sha256: string;
  from: string;
  subject: string;
  /** ISO 8601, in UTC. */
  date: string | null;
  verdict: Verdict;
  coverage: Coverage;
  scores: Scores;
  cues: { id: string; reason: string; field: Field; text: string }[];
  kind: ThreatKind | null;
  /** The user's own decision, which `verdict` follows. */
  decision: Label | null;
  /** What could not be inspected. */
  gaps: string[];
  folder: string;
  labels: string[];
  flags: LocationFlag[];
}

/** One row for each place that holds the message. */
export function scanRows({ row, judgement, gaps, locations }: MessageRecord): ScanRow[] {
  const { phishing, spam, legitimate } = judgement.scores;
  const message = {
    sha256: row.sha256,
    from: formatAddress(row.from),
    subject: row.subject,
    date: row.date === null ? null : new Date(row.date).toISOString(),
    verdict: row.verdict,
    coverage: row.coverage,
    scores: { phishing, spam, legitimate },
    cues: judgement.reasons.map(({ id, reason, field, text }) => ({ id, reason, field, text })),
    kind: row.kind,
    decision: row.decision,
    gaps,
  };
  return locations.map(({ path, index, folder, labels, flags }) => ({
    path,
    index,
    ...message,
    folder,
    labels,
    flags,
  }));
}

const rounded = (score: number): number => Number(score.toFixed(4));

const columns: Record<string, (row: ScanRow) => Cell> = {
  path: (row) => row.path,
  index: (row) => row.index,
  sha256: (row) => row.sha256,
  from: (row) => row.from,
  subject: (row) => row.subject,
  date: (row) => row.date,
  verdict: (row) => row.verdict,
  coverage: (row) => row.coverage,
  phishing: (row) => rounded(row.scores.phishing),
  spam: (row) => rounded(row.scores.spam),
  legitimate: (row) => rounded(row.scores.legitimate),
  cues: (row) => row.cues.map((cue) => cue.id).join(' '),
  reasons: (row) => row.cues.map((cue) => cue.reason).join(' | '),
  kind: (row) => row.kind,
  decision: (row) => row.decision,
  gaps: (row) => row.gaps.join(' | '),
  folder: (row) => row.folder,
  labels: (row) => row.labels.join(' | '),
  flags: (row) => row.flags.join(' '),
};

export const scanCsvHeader: string = csvLines([Object.keys(columns)]);

export function scanCsv(rows: ScanRow[]): string {
  const cells = Object.values(columns);
  return csvLines(rows.map((row) => cells.map((cell) => cell(row))));
}

export function scanJsonl(rows: ScanRow[]): string {
  return rows.map((row) => `${printableJson(row)}\n`).join('');
}
