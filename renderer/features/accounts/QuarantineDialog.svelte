<script lang="ts">
  import { untrack } from 'svelte';
  import type {
    QuarantineOutcome,
    QuarantinePlan,
  } from '../../../electron/contracts/api/accounts.ts';
  import { errorMessage } from '../../../electron/contracts/errors.ts';
  import { call } from '../../api/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { counted } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import FolderPicker from './FolderPicker.svelte';
  import { announceQuarantine } from './quarantine.ts';

  const { plan, onclose }: { plan: QuarantinePlan[]; onclose: () => void } = $props();
  const targets = $state(untrack(() => plan.map(({ lastFolder }) => lastFolder || 'Quarantine')));
  const total = $derived(plan.reduce((sum, { sha256s }) => sum + sha256s.length, 0));
  let moving = $state(false);
  let problems = $state.raw<string[]>([]);

  function moveFrom(
    { account, sha256s }: QuarantinePlan,
    index: number,
  ): Promise<QuarantineOutcome> {
    return call('quarantine.move', { account: account.id, sha256s, folder: targets[index]! }).catch(
      (error: unknown) => ({ entries: [], problems: [errorMessage(error)] }),
    );
  }

  async function move(): Promise<void> {
    moving = true;
    const outcomes = await Promise.all(plan.map(moveFrom));
    moving = false;
    const entries = outcomes.flatMap((outcome) => outcome.entries);
    problems = outcomes.flatMap((outcome) => outcome.problems);
    if (entries.length === 0) return;
    announceQuarantine({ entries, problems });
    onclose();
  }
</script>

<Dialog title="Quarantine {counted(total, 'message')}" {onclose} onsubmit={move}>
  <p>This moves mail on the server, for everyone who uses the mailbox. You can undo it.</p>
  {#each plan as part, index (part.account.id)}
    <FolderPicker account={part.account} bind:folder={targets[index]!} />
  {/each}
  {#if problems.length > 0}<Notice tone="caution">{problems.join(' ')}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={moving}>{moving ? 'Moving…' : 'Move'}</Button>
  {/snippet}
</Dialog>
