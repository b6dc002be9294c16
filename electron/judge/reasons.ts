import type { Analysis } from '../contracts/analysis.ts';
import type { Highlight, ThreatKind } from '../contracts/cue.ts';
import { cueDefinitions, type CueId } from '../contracts/cues/index.ts';
import type { Judgement, Reason, Verdict } from '../contracts/judgement.ts';
import type { Odds } from './weigh.ts';

const wholeMessage: Highlight = { field: 'header', start: 0, end: 0, text: '' };

export function generalReason(id: CueId, reason: string, weight: number): Reason {
  return { id, reason, weight, ...wholeMessage };
}

/** What the text models made of the wording. */
export function wordingReasons({ reading: { highlights } }: Analysis, odds: Odds): Reason[] {
  const weight = Math.max(odds.phishing, odds.spam);
  if (weight === 0) return [];
  if (weight < 0)
    return [
      generalReason('reads-ordinary', 'Its wording is that of ordinary mail.', odds.phishing),
    ];
  const words = [...new Set(highlights.map(({ text }) => `“${text.replace(/\s+/g, ' ')}”`))].slice(
    0,
    3,
  );
  const kind = odds.phishing >= odds.spam ? 'phishing' : 'spam';
  const reason = `Its wording resembles known ${kind}${words.length > 0 ? `, above all ${words.join(', ')}` : ''}.`;
  return [{ ...generalReason(`reads-like-${kind}`, reason, weight), ...highlights[0] }];
}

export function attachedReason(name: string, item: number, attached: Judgement): Reason {
  const reason = `The attached message${name ? ` “${name}”` : ''} is a lure. ${attached.reasons[0]?.reason ?? ''}`;
  const weight = attached.reasons.reduce((total, each) => total + Math.max(0, each.weight), 0);
  return {
    ...generalReason('attached-phishing', reason.trim(), weight),
    field: 'attachment',
    item,
    text: name,
  };
}

/** Those that support the verdict come first, strongest first. */
export function rank(reasons: Reason[], verdict: Verdict): Reason[] {
  const direction = verdict === 'legitimate' ? -1 : 1;
  return reasons.sort((a, b) => direction * (b.weight - a.weight));
}

/** What the lure is after says more than whom it poses as, and its words say more than its links. */
export function threatKind(reasons: Reason[], hasLinks: boolean): ThreatKind {
  const totals = new Map<ThreatKind, number>();
  for (const { id, weight, field } of reasons) {
    const kind = cueDefinitions[id]?.kind;
    if (!kind || kind === 'impersonation') continue;
    const belief = Math.max(weight, cueDefinitions[id].prior) * (field === 'link' ? 0.25 : 1);
    totals.set(kind, (totals.get(kind) ?? 0) + belief);
  }
  const strongest = [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
  if (strongest) return strongest;
  if (reasons.some(({ id }) => cueDefinitions[id]?.kind === 'impersonation'))
    return 'impersonation';
  return hasLinks ? 'credential-theft' : 'payment-fraud';
}
