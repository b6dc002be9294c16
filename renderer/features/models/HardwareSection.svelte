<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import Card from '../../ui/Card.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { getSettings } from '../settings/settings.ts';

  const providerNames: Record<string, string> = {
    cpu: 'the processor (CPU)',
    cuda: 'the graphics card (CUDA)',
    dml: 'the graphics card (DirectML)',
    coreml: 'Core ML',
  };

  const settings = getSettings();
  const { model: name, hardware } = $derived(settings.current);
  const running = query(() => call('models.provider', { name, hardware }), { live: false });
</script>

<Card title="Hardware">
  <Choice
    label="Use a graphics card when it is faster"
    hint="It is used only if it gives the same answers as the processor."
    bind:checked={
      () => hardware === 'auto', (on) => settings.change({ hardware: on ? 'auto' : 'cpu' })
    }
  />
  {#if running.error}
    <Notice tone="caution">{running.error}</Notice>
  {:else if running.value}
    {const { provider, fallbackReason } = $derived(running.value)}
    <Notice>Running on {providerNames[provider] ?? provider}. {fallbackReason}</Notice>
  {/if}
</Card>
