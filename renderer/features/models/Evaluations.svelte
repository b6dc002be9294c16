<script lang="ts">
  import { labels } from '../../../electron/contracts/analysis.ts';
  import {
    measureTitles,
    type Evaluation,
    type Measure,
  } from '../../../electron/contracts/evaluation.ts';
  import { formatPercent } from '../../ui/format.ts';
  import ConfusionMatrix from './ConfusionMatrix.svelte';
  import RocChart from './RocChart.svelte';

  const { results }: { results: (Evaluation & { title: string })[] } = $props();

  const measures = Object.keys(measureTitles) as Measure[];
  const classes = $derived(labels.filter((label) => results[0]?.classes[label]?.roc.length));

  function show(measure: Measure, value: number | null): string {
    if (value === null) return '–';
    return measure === 'rocAuc' ? value.toFixed(3) : formatPercent(value, 1);
  }
</script>

<table class="table" aria-label="Figures">
  <thead>
    <tr>
      <th scope="col">Model</th>
      {#each measures as measure (measure)}
        <th scope="col" class="number">{measureTitles[measure]}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each results as result (result.model)}
      <tr>
        <th scope="row">{result.title}</th>
        {#each measures as measure (measure)}
          {const interval = $derived(result.intervals[measure]?.map((end) => show(measure, end)))}
          <td class="number">
            {show(measure, result[measure])}
            {#if interval}<div class="muted small">{interval.join(' to ')}</div>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted small">
  Warnings on phishing against warnings on legitimate mail, with 95% intervals.
</p>

<h3>Confusion matrices</h3>
<div class="row wrap figures">
  {#each results as { model, title, confusion } (model)}<ConfusionMatrix
      {title}
      {confusion}
    />{/each}
</div>

<div class="row wrap figures">
  {#if classes.length === labels.length}
    {#each classes.toReversed() as label (label)}
      <RocChart
        title="ROC: {label} against the rest"
        series={results.map(({ title, classes: { [label]: found } }) => ({
          name: title,
          points: found?.roc ?? [],
          area: found?.rocAuc ?? null,
        }))}
      />
    {/each}
  {:else if results[0]?.curves.roc.length}
    <RocChart
      title="ROC curves"
      series={results.map(({ title, curves, rocAuc }) => ({
        name: title,
        points: curves.roc,
        area: rocAuc,
      }))}
    />
  {/if}
</div>

<style>
  .figures {
    align-items: start;
    gap: 16px 24px;
    margin-bottom: 8px;
  }
</style>
