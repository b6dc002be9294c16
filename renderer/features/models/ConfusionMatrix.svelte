<script lang="ts">
  import type { Evaluation } from '../../../electron/contracts/evaluation.ts';
  import { formatNumber } from '../../ui/format.ts';

  const { title, confusion }: { title: string } & Pick<Evaluation, 'confusion'> = $props();
</script>

{#snippet cell(count: number, right: boolean)}
  <td data-tone={count === 0 ? 'neutral' : right ? 'good' : 'caution'}>{formatNumber(count)}</td>
{/snippet}

<table>
  <caption>{title}</caption>
  <thead>
    <tr><td></td><th scope="col">Warned</th><th scope="col">Passed</th></tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">Phishing</th>
      {@render cell(confusion.caught, true)}
      {@render cell(confusion.missed, false)}
    </tr>
    <tr>
      <th scope="row">Legitimate</th>
      {@render cell(confusion.falseAlarms, false)}
      {@render cell(confusion.passed, true)}
    </tr>
  </tbody>
</table>

<style>
  table {
    border-spacing: 3px;
  }
  caption {
    padding-left: 4px;
    font-weight: 600;
    text-align: start;
  }
  th {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
  }
  th[scope='row'] {
    padding-right: 6px;
    text-align: start;
  }
  tbody td {
    width: 64px;
    padding: 9px 0;
    border-radius: 4px;
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 600;
    text-align: center;
  }
</style>
