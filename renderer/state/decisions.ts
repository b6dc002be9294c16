import type { Label } from '../../electron/contracts/analysis.ts';
import type { Filter } from '../../electron/contracts/api/messages.ts';
import { call } from '../api/client.svelte.ts';
import { counted } from '../ui/format.ts';
import { attempt, toast } from './toasts.svelte.ts';

export const decisionKeys: Record<Label, string> = { phishing: 'p', spam: 's', legitimate: 'l' };

/** Marks every message that the filter matches, and offers to undo it. Null withdraws. */
export async function decide(filter: Filter, label: Label | null): Promise<void> {
  await attempt(async () => {
    const { marked, rejudged } = await call('messages.mark', { filter, label });
    if (marked === 0) return toast('Nothing was marked: those messages have left the list.');
    const messages = counted(marked, 'message');
    const done = label
      ? `Marked ${messages} as ${label}.`
      : `Cleared your decision on ${messages}.`;
    const effect = rejudged ? ` ${counted(rejudged, 'similar message')} changed verdict.` : '';
    toast(done + effect, { action: { label: 'Undo', run: undoDecision } });
  });
}

export async function undoDecision(): Promise<void> {
  await attempt(async () => {
    const { restored } = await call('messages.undo', {});
    toast(
      restored ? `Undid your decision on ${counted(restored, 'message')}.` : 'Nothing to undo.',
    );
  });
}
