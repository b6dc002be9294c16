<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import { defuse, formatMoment } from '../../ui/format.ts';
  import Pager from '../../ui/Pager.svelte';
  import { accountsQuery } from './accounts-query.svelte.ts';
  import { restore } from './quarantine.ts';

  const limit = 25;
  let offset = $state(0);
  const log = accountsQuery(() => call('quarantine.log', { offset, limit }));
</script>

{#if log.value?.total}
  {const { total, entries } = $derived(log.value)}
  <Card title="Quarantine log">
    <table class="table">
      <thead>
        <tr><th>Message</th><th>Moved</th><th><span class="visually-hidden">Undo</span></th></tr>
      </thead>
      <tbody>
        {#each entries as entry (entry.id)}
          <tr>
            <td>
              <p class="truncate">{defuse(entry.subject) || 'No subject'}</p>
              <p class="muted small truncate">{defuse(entry.sender)}</p>
            </td>
            <td>
              <p class="truncate">From {defuse(entry.fromFolder)} to {defuse(entry.toFolder)}</p>
              <p class="muted small truncate">{formatMoment(entry.movedAt)} · {entry.account}</p>
            </td>
            <td class="number">
              {#if entry.restoredAt}
                <p>Moved back</p>
                <p class="muted small">{formatMoment(entry.restoredAt)}</p>
              {:else}
                <Button onclick={() => restore([entry.id])}>Move back</Button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager bind:offset {limit} {total} />
  </Card>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  th:last-child {
    width: 136px;
  }
</style>
