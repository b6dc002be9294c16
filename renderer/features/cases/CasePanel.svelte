<!-- @component Keeps the open case in sight on every page, and its state current. -->
<script lang="ts">
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import { call, onEvent } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { openCase } from '../../state/open-case.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import { defuse } from '../../ui/format.ts';
  import { reopenAfterCrash } from './switching.ts';

  const current = query(() => call('case.get', {}));
  $effect(() => {
    if (current.value !== undefined) openCase.details = current.value;
  });
  $effect(() => onEvent('engine-crashed', () => void attempt(reopenAfterCrash)));
</script>

{#if openCase.details}
  {const name = $derived(defuse(openCase.details.name))}
  <button class="row" data-tone="accent" title={name} onclick={() => go('cases')}>
    <Briefcase size={16} />
    <span class="grow">
      <span class="small">Working in the case</span>
      <strong class="truncate">{name}</strong>
    </span>
  </button>
{/if}

<style>
  button {
    gap: 10px;
    padding: 7px 10px;
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
    text-align: start;
  }
  strong {
    display: block;
    font-weight: 600;
  }
</style>
