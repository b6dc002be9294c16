<script lang="ts">
  import type { ThreatKind } from '../../../electron/contracts/cue.ts';
  import { threats, type Verdict } from '../../../electron/contracts/judgement.ts';
  import { getLibrary } from '../../state/library.ts';
  import { showMessages, warnings } from '../../state/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { counted, formatNumber, formatPercent } from '../../ui/format.ts';
  import { verdictLooks } from '../../ui/look.ts';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import BarList from './BarList.svelte';
  import Timeline from './Timeline.svelte';

  const library = getLibrary();
  const tiles: Verdict[] = ['phishing', 'suspicious', 'spam', 'legitimate', 'unreadable'];

  const overview = $derived(library.overview.value);
  const sources = $derived(library.sources.value ?? []);
  const total = $derived(Object.values(overview?.verdicts ?? {}).reduce((a, b) => a + b, 0));
  const unfinished = $derived(sources.filter(({ complete }) => !complete).length);
</script>

<Page
  wide
  title="Overview"
  description={overview &&
    `${counted(total, 'distinct message')} from ${counted(sources.length, 'source')}`}
>
  {#snippet actions()}
    {#if overview?.undecidedWarnings}
      <Button
        variant="primary"
        onclick={() => showMessages({ verdicts: warnings, undecided: true })}
      >
        Review {counted(overview.undecidedWarnings, 'warning')}
      </Button>
    {/if}
  {/snippet}
  {#if library.overview.error}<Notice tone="caution">{library.overview.error}</Notice>{/if}
  {#if unfinished > 0}
    <Notice>
      These figures are incomplete: {counted(unfinished, 'source has', 'sources have')} not been read
      to the end.
    </Notice>
  {/if}
  {#if overview}
    <ul class="plain-list tiles">
      {#each tiles as verdict (verdict)}
        {const { label, tone, icon: Glyph } = $derived(verdictLooks[verdict])}
        {const count = $derived(overview.verdicts[verdict])}
        <li>
          <button
            data-tone={count > 0 ? tone : 'neutral'}
            onclick={() => showMessages({ verdicts: [verdict] })}
          >
            <span class="row label"><Glyph size={15} />{label}</span>
            <strong>{formatNumber(count)}</strong>
            <span class="muted small">{formatPercent(count / (total || 1), 1)}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if overview.overTime.length > 0}<Timeline periods={overview.overTime} />{/if}
    {#if overview.bySource.length > 0}
      <div class="charts">
        <BarList
          title="Kinds of attack"
          bars={overview.byKind.map(({ key, count }) => {
            const kind = key as ThreatKind;
            return { label: threats[kind].title, count, filter: { kind } };
          })}
        />
        <BarList
          title="Brands impersonated"
          bars={overview.byBrand.map(({ key, count }) => ({
            label: key,
            count,
            filter: { brand: key },
          }))}
        />
        <BarList
          title="Who is targeted most"
          bars={overview.byRecipient.map(({ key, count }) => ({
            label: key,
            count,
            filter: { recipient: key },
          }))}
        />
        <BarList
          title="Warnings by mailbox"
          bars={overview.bySource.map(({ key, count, id, folder }) => ({
            label: key,
            count,
            filter: { source: id, ...(folder !== undefined && { folder }) },
          }))}
        />
      </div>
    {/if}
  {/if}
</Page>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(116px, 1fr));
    gap: 12px;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: baseline;
    width: 100%;
    height: 100%;
    padding: 13px 16px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    cursor: pointer;
  }
  button:hover {
    border-color: var(--tone);
  }
  .label {
    gap: 6px;
    width: 100%;
    color: var(--tone);
    font-weight: 550;
  }
  strong {
    margin-right: 8px;
    font-size: var(--text-figure);
    letter-spacing: -0.02em;
  }
  .charts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
  }
</style>
