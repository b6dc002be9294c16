import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import Megaphone from '@lucide/svelte/icons/megaphone';
import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import type { Verdict } from '../../electron/contracts/judgement.ts';

export type Icon = typeof ShieldCheck;

/** `danger` is for phishing and for deleting things, and nothing else. */
export type Tone = 'accent' | 'danger' | 'caution' | 'good' | 'neutral';

export const verdictLooks: Record<Verdict, { label: string; icon: Icon; tone: Tone }> = {
  phishing: { label: 'Phishing', icon: OctagonAlert, tone: 'danger' },
  suspicious: { label: 'Suspicious', icon: TriangleAlert, tone: 'caution' },
  unreadable: { label: 'Unreadable', icon: CircleQuestionMark, tone: 'neutral' },
  spam: { label: 'Spam', icon: Megaphone, tone: 'neutral' },
  legitimate: { label: 'Legitimate', icon: ShieldCheck, tone: 'good' },
};
