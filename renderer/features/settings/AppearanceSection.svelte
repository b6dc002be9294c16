<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import Card from '../../ui/Card.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  const theme = query(() => call('shell.theme', {}), { live: false });
  const options = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;
</script>

<Card title="Appearance">
  {#snippet actions()}
    <Segmented
      label="Theme"
      {options}
      bind:value={
        () => theme.value, (chosen) => call('shell.theme', { theme: chosen }).then(theme.reload)
      }
    />
  {/snippet}
</Card>
