<script lang="ts">
  import type { Learning } from '../../../electron/contracts/api/learning.ts';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { showMessages } from '../../state/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { counted } from '../../ui/format.ts';
  import VerdictBadge from '../../ui/VerdictBadge.svelte';

  const { learning }: { learning: Learning } = $props();
  const { lessons, influenced, typicalWords } = $derived(learning);
  const description = $derived(
    lessons === 0
      ? 'Nothing yet. Mark a message as phishing, spam or legitimate to begin.'
      : `From ${counted(lessons, 'correction')}, which ${lessons === 1 ? 'counts' : 'count'} towards the verdict on ${counted(influenced, 'other message')}.`,
  );

  function forget(): void {
    openDialog(ConfirmDialog, {
      title: 'Forget what was learned?',
      text: 'The messages that you marked stay marked. All others are judged again, as if you had marked none. This cannot be undone.',
      action: 'Forget',
      destructive: true,
      onconfirm: () => call('learning.reset', { corrections: false }),
    });
  }
</script>

<Card title="What has been learned" {description}>
  {#snippet actions()}
    {#if influenced > 0}
      <Button onclick={() => showMessages({ cue: 'like-your-corrections', undecided: true })}>
        Show {influenced === 1 ? 'it' : 'them'}
      </Button>
    {/if}
    {#if lessons > 0}<Button variant="danger" onclick={forget}>Forget…</Button>{/if}
  {/snippet}
  {#if lessons > 0}
    <dl>
      {#each typicalWords
        .filter(({ words }) => words.length > 0)
        .reverse() as { label, words } (label)}
        <dt><VerdictBadge verdict={label} /></dt>
        <dd>{words.join(' · ')}</dd>
      {/each}
    </dl>
    <p class="muted small">
      These words are typical of what you marked. Marking mail as legitimate helps only mail that
      really comes from the same sender.
    </p>
  {/if}
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: 96px 1fr;
    gap: 8px;
    margin: 0;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
