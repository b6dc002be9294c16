<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import CorrectionList from './CorrectionList.svelte';
  import Learned from './Learned.svelte';
  import ReviewQueue from './ReviewQueue.svelte';

  const pageSize = 25;
  let limit = $state(pageSize);
  const learning = query(() => call('learning.describe', { limit }));
</script>

<Page
  title="Learning"
  description="Each message that you mark teaches Lurelight about similar mail, on this computer only."
>
  {#if learning.error}
    <Notice tone="caution">{learning.error}</Notice>
  {:else if learning.value}
    {#if learning.value.enabled}
      <ReviewQueue />
      <Learned learning={learning.value} />
    {:else}
      <Notice>Nothing is learned in a case: a decision there never changes another verdict.</Notice>
    {/if}
    {#if learning.value.corrections > 0}
      <CorrectionList learning={learning.value} onmore={() => (limit += pageSize)} />
    {/if}
  {/if}
</Page>
