<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Choice from '../../ui/Choice.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { queryModels } from './installs.svelte.ts';
  import LabelledMail from './LabelledMail.svelte';
  import OneMessage from './OneMessage.svelte';

  const models = queryModels();
  const leftOut = new SvelteSet<string>();
  const ready = $derived((models.value ?? []).filter(({ state }) => state === 'ready'));
  const absent = $derived((models.value ?? []).filter(({ state }) => state === 'not-installed'));
  const chosen = $derived(ready.filter(({ name }) => !leftOut.has(name)));
</script>

<Page wide title="Compare models" description="Run the installed models side by side.">
  {#if models.error}<Notice tone="caution">{models.error}</Notice>{/if}
  <fieldset class="row wrap">
    <legend class="visually-hidden">Models to compare</legend>
    {#each ready as { name, title } (name)}
      <Choice
        label={title}
        bind:checked={
          () => !leftOut.has(name), (on) => (on ? leftOut.delete(name) : leftOut.add(name))
        }
      />
    {/each}
  </fieldset>
  {#if absent.length > 0}
    <p class="muted small">
      Install {new Intl.ListFormat('en-GB').format(absent.map(({ title }) => title))} in Settings, under
      Models.
    </p>
  {/if}
  <OneMessage models={chosen} />
  <LabelledMail models={chosen} />
</Page>

<style>
  fieldset {
    gap: 6px 20px;
  }
</style>
