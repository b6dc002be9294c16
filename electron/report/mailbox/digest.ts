import type { Identity } from '../../contracts/analysis.ts';
import type { MessageRecord, Tally } from '../../contracts/api/messages.ts';
import { isWarning, noVerdicts, type VerdictCounts } from '../../contracts/judgement.ts';

/** More would make a page that nobody reads; the page says what it leaves out. */
export const shown = { inFull: 25, inTable: 200, otherMessages: 100 } as const;

export interface ReportRecord extends MessageRecord {
  identity: Identity | null;
}

/** One campaign, told through its worst message. */
export interface Finding {
  record: ReportRecord;
  messages: number;
  recipients: Set<string>;
}

class Counter {
  readonly #counts = new Map<string, number>();

  add(key: string | null | undefined): void {
    if (key) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  /** The largest first. */
  ranked(): Tally[] {
    return [...this.#counts]
      .map(([key, count]) => ({ key, count }))
      .sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1));
  }
}

/** What the report says of any number of messages, gathered in one pass, worst message first. */
export class Digest {
  messages = 0;
  copies = 0;
  partlyInspected = 0;
  readonly verdicts: VerdictCounts = noVerdicts();
  readonly kinds = new Counter();
  readonly brands = new Counter();
  readonly senders = new Counter();
  readonly recipients = new Counter();
  readonly gaps = new Counter();
  readonly dates: number[] = [];
  readonly warningDates: number[] = [];
  readonly findings = new Map<string, Finding>();
  readonly others: ReportRecord[] = [];

  get warnings(): number {
    return this.verdicts.phishing + this.verdicts.suspicious;
  }

  add(record: ReportRecord): void {
    const { row, locations, gaps } = record;
    this.messages++;
    this.copies += locations.length;
    this.verdicts[row.verdict]++;
    if (row.date !== null) this.dates.push(row.date);
    if (row.coverage === 'partial' && row.verdict !== 'unreadable') this.partlyInspected++;
    for (const gap of new Set(gaps)) this.gaps.add(gap);
    if (isWarning(row.verdict)) this.#addWarning(record);
    else if (this.others.length < shown.otherMessages) this.others.push(record);
  }

  #addWarning(record: ReportRecord): void {
    const { row, summary, identity } = record;
    this.kinds.add(row.kind);
    this.brands.add(identity?.brand);
    this.senders.add(identity?.domain);
    const recipients = new Set(summary?.recipients.map(({ address }) => address).filter(Boolean));
    for (const address of recipients) this.recipients.add(address);
    if (row.date !== null) this.warningDates.push(row.date);

    const campaign = row.campaign || row.sha256;
    const finding = this.findings.get(campaign);
    if (finding) {
      finding.messages++;
      for (const address of recipients) finding.recipients.add(address);
    } else if (this.findings.size < shown.inFull + shown.inTable) {
      this.findings.set(campaign, { record, messages: 1, recipients });
    }
  }
}
