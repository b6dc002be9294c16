<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import { cueDefinitions } from '../../../electron/contracts/cues/index.ts';
  import type { Judgement } from '../../../electron/contracts/judgement.ts';
  import { counted, defuse } from '../../ui/format.ts';

  interface Props {
    judgement: Judgement;
    asked: number | null;
    onask: (reason: number) => void;
  }
  const { judgement, asked, onask }: Props = $props();
  const mostLeading = 5;
  const mostOthers = 60;

  const { reasons, verdict } = $derived(judgement);
  const indices = $derived([...reasons.keys()]);
  /** One of each kind of cue, so that ten bad links do not crowd out the rest. */
  const leading = $derived(
    indices
      .filter((index) => reasons[index]!.weight < 0 === (verdict === 'legitimate'))
      .filter((index) => reasons.findIndex(({ id }) => id === reasons[index]!.id) === index)
      .slice(0, mostLeading),
  );
  const others = $derived(indices.filter((index) => !leading.includes(index)).slice(0, mostOthers));
</script>

{#snippet list(shown: number[], label: string)}
  <ul class="plain-list" aria-label={label}>
    {#each shown as index (index)}
      {const { id, reason, weight } = $derived(reasons[index]!)}
      {const Glyph = $derived(weight < 0 ? Check : Flag)}
      <li>
        <button aria-expanded={asked === index} title="Show where" onclick={() => onask(index)}>
          <Glyph size={14} color={weight < 0 ? 'var(--good)' : 'var(--caution)'} />
          <span class="visually-hidden">{weight < 0 ? 'Reassuring:' : 'Warning sign:'}</span>
          <span>{defuse(reason)}</span>
        </button>
        {#if asked === index && cueDefinitions[id]}
          <p class="small"><strong>Next time:</strong> {cueDefinitions[id].lesson}</p>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if leading.length > 0}{@render list(leading, 'Reasons')}{/if}
{#if others.length > 0}
  <details>
    <summary class="muted small">
      {counted(others.length, leading.length > 0 ? 'other sign' : 'weak sign')} weighed
    </summary>
    {@render list(others, 'Other signs')}
  </details>
{/if}

<style>
  li {
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  li:hover,
  li:has([aria-expanded='true']) {
    background: var(--hover);
  }
  button {
    position: relative;
    display: flex;
    gap: 10px;
    width: 100%;
    padding: 4px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  button > :global(svg) {
    margin-top: 3px;
  }
  p {
    padding: 0 8px 6px 32px;
    color: var(--muted);
  }
  summary {
    padding: 3px 8px 3px 12px;
  }
  summary::before {
    content: '';
    margin-right: 7px;
  }
</style>
