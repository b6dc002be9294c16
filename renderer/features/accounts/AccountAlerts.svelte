<!-- @component Keeps an account that is no longer being watched in sight on every page. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { call } from '../../api/client.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { counted } from '../../ui/format.ts';
  import { accountsQuery } from './accounts-query.svelte.ts';

  const accounts = accountsQuery(() => call('accounts.list', {}));
  const failing = $derived(accounts.value?.filter(({ problem }) => problem).length ?? 0);
</script>

{#if failing > 0}
  <button class="row small" data-tone="caution" onclick={() => go('accounts')}>
    <TriangleAlert size={14} />
    {counted(failing, 'account is', 'accounts are')} not syncing
  </button>
{/if}

<style>
  button {
    padding: 7px 9px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 500;
  }
</style>
