import { hash } from 'node:crypto';
import type { MessageRecord } from '../../contracts/api/messages.ts';
import { Analyser } from '../analyser.ts';
import { readSpecimen } from './specimen.ts';

const standardInput = { path: '-', index: 0, pointer: '', folder: '', labels: [], flags: [] };

/** Judges one message with no database. The worker starts while the content is still arriving. */
export async function checkAlone(
  arriving: Promise<Uint8Array>,
  { sms, model }: { sms: boolean; model?: string },
): Promise<MessageRecord> {
  const analyser = new Analyser({ model, workers: 1 });
  try {
    analyser.warmUp();
    const content = await arriving;
    const { analysis, problem, judgement } = await analyser.one(await readSpecimen(content, sms));
    const summary = analysis?.summary ?? null;
    const gaps = analysis?.gaps ?? [problem];
    const row: MessageRecord['row'] = {
      sha256: hash('sha256', content),
      from: summary?.from ?? { name: '', address: '' },
      subject: summary?.subject ?? '',
      date: summary?.date ?? null,
      verdict: judgement.verdict,
      decision: null,
      coverage: gaps.length > 0 ? 'partial' : 'full',
      risk: judgement.scores.phishing,
      kind: judgement.kind,
      topReason: judgement.reasons[0]?.reason ?? '',
      campaign: '',
      campaignSize: 1,
    };
    return { row, summary, judgement, gaps, locations: [standardInput] };
  } finally {
    await analyser.close();
  }
}
