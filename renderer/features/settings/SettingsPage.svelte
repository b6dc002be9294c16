<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { settingsTabs } from '../../registry/settings-sections.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { setSettings } from './settings.ts';

  const tabs = Object.keys(settingsTabs);
  const stored = query(() => call('settings.get', {}));
  let tab = $state(tabs[0]!);
  let saving = $state(0);
  /** Edits show at once, and the next edit builds on them, while stored mail is being judged again. */
  let edited = $state.raw<typeof stored.value>();

  $effect(() => {
    void stored.value;
    if (untrack(() => saving) === 0) edited = undefined;
  });

  setSettings({
    get current() {
      return (edited ?? stored.value)!;
    },
    async change(changes) {
      edited = { ...(edited ?? stored.value!), ...changes };
      saving++;
      await attempt(() => call('settings.set', changes));
      saving--;
      stored.reload();
    },
  });
</script>

<Page title="Settings">
  {#snippet actions()}
    <span class="muted" role="status">{saving > 0 ? 'Judging your mail again…' : ''}</span>
  {/snippet}
  {#if stored.error}
    <Notice tone="caution">{stored.error}</Notice>
  {:else if stored.value}
    <Tabs label="Settings" {tabs} bind:value={tab}>
      {#each settingsTabs[tab] ?? [] as Section (Section)}<Section />{/each}
    </Tabs>
  {/if}
</Page>
