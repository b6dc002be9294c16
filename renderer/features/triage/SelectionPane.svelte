<!-- @component The open message, or what can be done with several. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import MailOpen from '@lucide/svelte/icons/mail-open';
  import type { Label } from '../../../electron/contracts/analysis.ts';
  import { selectionActions } from '../../registry/message-extras.ts';
  import { refine } from '../../state/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { counted, formatNumber } from '../../ui/format.ts';
  import DecisionButtons from '../reader/DecisionButtons.svelte';
  import Reader from '../reader/Reader.svelte';
  import type { MessageList } from './message-list.svelte.ts';
  import type { Selection } from './selection.svelte.ts';
  import SenderMenu from './SenderMenu.svelte';

  interface Props {
    list: MessageList;
    selection: Selection;
    ondecide: (label: Label | null) => void;
  }
  const { list, selection, ondecide }: Props = $props();

  const { only, filter } = $derived(selection);
  const count = $derived(
    selection.everything
      ? (list.loaded?.messages ?? 0)
      : selection.rows.reduce((sum, row) => sum + row.campaignSize, 0),
  );
  const everyOne = $derived(count === 2 ? 'both' : `all ${formatNumber(count)}`);
</script>

{#snippet actions()}
  {#each selectionActions as Action (Action)}<Action {filter} {count} />{/each}
{/snippet}

{#if only}
  <Reader sha256={only.sha256} revision="{only.verdict} {only.decision} {only.risk}">
    {#snippet controls({ row })}
      <div class="row wrap controls">
        <DecisionButtons
          caption={count > 1 ? `Mark ${everyOne} as` : 'Mark as'}
          decision={row.decision}
          {ondecide}
        />
        <div class="row wrap others">
          {#if count > 1}
            <Button
              variant="quiet"
              icon={Layers}
              onclick={() => refine({ campaign: only.campaign })}
            >
              Show {everyOne}
            </Button>
          {/if}
          {@render actions()}
          {#if row.from.address}<SenderMenu address={row.from.address} />{/if}
        </div>
      </div>
    {/snippet}
  </Reader>
{:else if count > 0}
  <EmptyState icon={Layers} title="{counted(count, 'message')} selected">
    <div class="stack several">
      <DecisionButtons {ondecide} />
      <div class="row wrap">
        <Button variant="quiet" onclick={() => ondecide(null)}>Clear decisions</Button>
        {@render actions()}
      </div>
    </div>
  </EmptyState>
{:else if list.total > 0}
  <EmptyState
    icon={MailOpen}
    title="Choose a message"
    text="Its verdict and the reasons appear here."
  />
{/if}

<style>
  .controls {
    justify-content: space-between;
  }
  .others {
    gap: 2px;
    margin-right: -6px;
  }
  .several {
    align-items: center;
  }
</style>
