<script lang="ts">
  import type { Point } from '../../../electron/contracts/evaluation.ts';

  interface Props {
    title: string;
    series: { name: string; points: Point[]; area: number | null }[];
  }
  const { title, series }: Props = $props();

  const ticks = [0, 0.25, 0.5, 0.75, 1];
  /** Dashes tell the curves apart where colours cannot. */
  const dashes = ['none', '7 3', '2 3', '10 3 2 3'];
  const left = (x: number): number => 54 + x * 270;
  const top = (y: number): number => 250 - y * 240;
  const stroke = (index: number): Record<string, string> => ({
    stroke: `var(--series-${index % 7})`,
    'stroke-dasharray': dashes[index % dashes.length]!,
  });
</script>

<figure>
  <figcaption><h3>{title}</h3></figcaption>
  <svg viewBox="0 0 344 292" role="img" aria-label="{title}: share caught against false alarms">
    {#each ticks as tick (tick)}
      <path class="grid" d="M{left(tick)} {top(0)}V{top(1)}M{left(0)} {top(tick)}H{left(1)}" />
      <text x={left(tick)} y={top(0) + 16} text-anchor="middle">{tick * 100}%</text>
      <text x={left(0) - 6} y={top(tick) + 4} text-anchor="end">{tick * 100}%</text>
    {/each}
    {#each series as { points }, index (index)}
      <polyline
        points={points.map(([x, y]) => `${left(x)},${top(y)}`).join(' ')}
        {...stroke(index)}
      />
    {/each}
    <text x={left(0.5)} y="286" text-anchor="middle">False alarms</text>
    <text transform="translate(11 {top(0.5)}) rotate(-90)" text-anchor="middle">Caught</text>
  </svg>
  <ul class="plain-list small">
    {#each series as { name, area }, index (index)}
      <li class="row">
        <svg width="22" height="4" aria-hidden="true">
          <polyline points="0,2 22,2" {...stroke(index)} />
        </svg>
        <span class="grow">{name}</span>
        <span class="muted">AUC {area?.toFixed(3) ?? '–'}</span>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    --series-0: var(--accent);
    --series-1: light-dark(#c2610a, #f5a355);
    --series-2: light-dark(#6d4aad, #b79cf0);
    --series-3: light-dark(#2f6fd0, #82b1f7);
    --series-4: light-dark(#66750e, #b9cc4e);
    --series-5: light-dark(#b0357f, #ee8fc6);
    --series-6: var(--neutral);
    flex: 1 1 260px;
    max-width: 380px;
  }
  ul {
    padding: 4px 6% 0 15%;
    font-variant-numeric: tabular-nums;
  }
  .grid {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
</style>
