<!-- @component What each model makes of one message. They run in turn, as each needs much memory. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { RequestInput } from '../../../electron/contracts/api/index.ts';
  import type { ModelInfo, Opinion } from '../../../electron/contracts/api/models.ts';
  import { errorMessage } from '../../../electron/contracts/errors.ts';
  import { call } from '../../api/client.svelte.ts';
  import { defuse, formatPercent } from '../../ui/format.ts';
  import VerdictBadge from '../../ui/VerdictBadge.svelte';

  interface Props {
    models: ModelInfo[];
    message: RequestInput<'models.try'>['message'];
  }
  const { models, message }: Props = $props();

  /** A string is the reason why the model gave no opinion. */
  const opinions = new SvelteMap<string, Opinion | string>();

  $effect(() => {
    const [names, asked] = [models.map(({ name }) => name), message];
    let current = true;
    opinions.clear();
    void (async () => {
      for (const name of names) {
        const opinion = await call('models.try', { name, message: asked }).catch(errorMessage);
        if (!current) return;
        opinions.set(name, opinion);
      }
    })();
    return () => (current = false);
  });
</script>

<table class="table" aria-label="What each model says" aria-busy={opinions.size < models.length}>
  <thead>
    <tr>
      <th scope="col">Model</th>
      <th scope="col">Verdict</th>
      <th scope="col" class="number">Phishing</th>
      <th scope="col" class="words">Words that drove the score</th>
    </tr>
  </thead>
  <tbody>
    {#each models as { name, title } (name)}
      {const opinion = $derived(opinions.get(name))}
      <tr>
        <th scope="row">{title}</th>
        {#if typeof opinion === 'object'}
          <td><VerdictBadge verdict={opinion.judgement.verdict} /></td>
          <td class="number">{formatPercent(Math.min(0.99, opinion.judgement.scores.phishing))}</td>
          <td>
            <div class="row wrap">
              {#each new Set(opinion.highlights.map(({ text }) => text)) as text (text)}
                <mark data-kind="wording">{defuse(text)}</mark>
              {:else}
                <span class="muted">None</span>
              {/each}
            </div>
          </td>
        {:else}
          <td colspan="3" class="muted">{opinion ?? 'Reading…'}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    white-space: nowrap;
  }
  .words {
    width: 100%;
  }
  .wrap {
    gap: 4px;
  }
  mark {
    padding: 0 4px;
    overflow-wrap: anywhere;
  }
</style>
