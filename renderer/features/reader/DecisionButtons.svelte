<script lang="ts">
  import type { Label } from '../../../electron/contracts/analysis.ts';
  import { decisionKeys } from '../../state/decisions.ts';
  import Button from '../../ui/Button.svelte';
  import { verdictLooks } from '../../ui/look.ts';

  interface Props {
    caption?: string;
    /** Pressing this one again withdraws it. */
    decision?: Label | null;
    ondecide: (label: Label | null) => void;
  }
  const { caption = 'Mark as', decision = null, ondecide }: Props = $props();
  const labels = Object.keys(decisionKeys) as Label[];
</script>

<div class="row wrap" role="group" aria-label={caption}>
  <span class="muted" aria-hidden="true">{caption}</span>
  {#each labels as label (label)}
    <Button
      aria-pressed={decision === label}
      aria-keyshortcuts={decisionKeys[label]}
      onclick={() => ondecide(decision === label ? null : label)}
    >
      {verdictLooks[label].label}
      <kbd aria-hidden="true">{decisionKeys[label].toUpperCase()}</kbd>
    </Button>
  {/each}
</div>

<style>
  div {
    gap: 6px;
  }
  span {
    margin-right: 2px;
  }
  kbd {
    margin-right: -4px;
  }
</style>
