<script lang="ts">
  import type { Label } from '../../../electron/contracts/analysis.ts';
  import { formatAddress } from '../../../electron/contracts/message.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { decide } from '../../state/decisions.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import { defuse, formatNumber } from '../../ui/format.ts';
  import { verdictLooks } from '../../ui/look.ts';
  import Notice from '../../ui/Notice.svelte';
  import VerdictBadge from '../../ui/VerdictBadge.svelte';
  import MessageLine from './MessageLine.svelte';

  const answers: Label[] = ['phishing', 'spam', 'legitimate'];
  const queue = query(() => call('learning.review', { limit: 5 }));
</script>

<Card
  title="Worth a look"
  description="Lurelight is least sure of these, so your answer teaches it most."
>
  {#if queue.error}
    <Notice tone="caution">{queue.error}</Notice>
  {:else if queue.value?.length === 0}
    <Notice tone="good">No message is in doubt.</Notice>
  {:else if queue.value}
    <ul class="plain-list">
      <!-- Unkeyed, so that the focus stays in place as the next message moves up. -->
      {#each queue.value as row}
        {const copies = $derived(
          row.campaignSize > 1 ? ` · and ${formatNumber(row.campaignSize - 1)} more like it` : '',
        )}
        {const subject = $derived(row.subject || (row.preview ?? ''))}
        <li class="row wrap">
          <span class="verdict"><VerdictBadge verdict={row.verdict} /></span>
          <div class="grow">
            <MessageLine
              sha256={row.sha256}
              {subject}
              detail={(formatAddress(row.from) || 'Unknown sender') + copies}
            />
          </div>
          <div class="row" role="group" aria-label="Mark “{defuse(subject)}” as">
            {#each answers as label (label)}
              <Button
                icon={verdictLooks[label].icon}
                onclick={() => decide({ sha256s: [row.sha256] }, label)}
              >
                {verdictLooks[label].label}
              </Button>
            {/each}
          </div>
        </li>
      {/each}
    </ul>
  {/if}
</Card>

<style>
  li {
    padding: 9px 0;
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  .verdict {
    flex: 0 0 96px;
  }
  .grow {
    flex-basis: 200px;
  }
</style>
