<script lang="ts">
  import { go } from '../../state/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { getSettings } from '../settings/settings.ts';
  import { queryModels } from './installs.svelte.ts';
  import ModelRow from './ModelRow.svelte';

  const settings = getSettings();
  const models = queryModels();
</script>

<Card
  title="Model"
  description="Every model runs on this computer. Choosing another scans your mail again."
>
  {#snippet actions()}<Button onclick={() => go('compare')}>Compare…</Button>{/snippet}
  {#if models.error}<Notice tone="caution">{models.error}</Notice>{/if}
  {#if settings.current.model !== 'auto'}
    <Notice tone="caution">
      This model judges by wording alone and ignores who sent a message, so expect more false alarms
      and misses than with Auto.
    </Notice>
  {/if}
  <ul class="plain-list">
    {#each models.value ?? [] as model (model.name)}
      <ModelRow
        {model}
        chosen={settings.current.model === model.name}
        onchoose={() => settings.change({ model: model.name })}
      />
    {/each}
  </ul>
</Card>
