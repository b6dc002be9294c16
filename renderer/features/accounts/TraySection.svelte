<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Card from '../../ui/Card.svelte';
  import Choice from '../../ui/Choice.svelte';

  const tray = query(() => call('tray.show', {}), { live: false });

  async function setTray(shown: boolean): Promise<void> {
    await attempt(() => call('tray.show', { shown }));
    tray.reload();
  }
</script>

<Card title="Watching">
  <Choice
    label="Keep watching when the window is closed"
    hint="Lurelight stays in the system tray until you quit it there."
    bind:checked={() => tray.value ?? false, setTray}
  />
</Card>
