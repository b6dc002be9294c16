<script lang="ts">
  import { sensitivities, type Sensitivity } from '../../../electron/contracts/judgement.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { getLibrary } from '../../state/library.ts';
  import Card from '../../ui/Card.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { counted, formatPercent } from '../../ui/format.ts';
  import { getSettings } from './settings.ts';

  const settings = getSettings();
  const { overview } = getLibrary();
  const effects = query(() => call('settings.sensitivityEffects', {}), { live: false });
  const labels: Record<Sensitivity, string> = {
    low: 'Fewer warnings',
    normal: 'Balanced',
    high: 'Catch more',
  };

  function describe(level: Sensitivity): string | undefined {
    const effect = effects.value?.[level];
    return (
      effect &&
      `In tests, caught ${formatPercent(effect.caught)} of phishing and flagged ${formatPercent(effect.falseAlarms, 1)} of good mail.`
    );
  }
</script>

<Card title="Sensitivity" description="How much doubt it takes to raise a warning.">
  <div class="stack" role="radiogroup" aria-label="Sensitivity">
    {#each sensitivities as sensitivity (sensitivity)}
      <Choice
        type="radio"
        name="sensitivity"
        label={labels[sensitivity]}
        hint={describe(sensitivity)}
        bind:checked={
          () => settings.current.sensitivity === sensitivity, () => settings.change({ sensitivity })
        }
      />
    {/each}
  </div>
  {#if overview.value && Object.values(overview.value.verdicts).some(Boolean)}
    {const { phishing, suspicious } = $derived(overview.value.verdicts)}
    <p role="status">
      Your mail has <strong>{counted(phishing + suspicious, 'warning')}</strong> at this setting.
    </p>
  {/if}
</Card>
