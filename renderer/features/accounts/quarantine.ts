import type { QuarantineOutcome } from '../../../electron/contracts/api/accounts.ts';
import { call } from '../../api/client.svelte.ts';
import { attempt, toast } from '../../state/toasts.svelte.ts';
import { counted } from '../../ui/format.ts';

function showProblems({ problems }: QuarantineOutcome): void {
  if (problems.length > 0) toast(problems.join(' '), { problem: true });
}

export async function restore(entries: number[]): Promise<void> {
  const outcome = await attempt(() => call('quarantine.undo', { entries }));
  if (!outcome) return;
  showProblems(outcome);
  if (outcome.entries.length > 0)
    toast(`Moved ${counted(outcome.entries.length, 'message')} back.`);
}

export function announceQuarantine(outcome: QuarantineOutcome): void {
  showProblems(outcome);
  if (outcome.entries.length === 0) return;
  toast(`Quarantined ${counted(outcome.entries.length, 'message')}.`, {
    action: { label: 'Undo', run: () => restore(outcome.entries) },
  });
}
