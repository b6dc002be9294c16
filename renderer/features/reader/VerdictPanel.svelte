<script lang="ts">
  import type { Snippet } from 'svelte';
  import type {
    ExplainedMessage,
    OpenedMessage,
  } from '../../../electron/contracts/api/messages.ts';
  import { isWarning, threats } from '../../../electron/contracts/judgement.ts';
  import { defuse, formatPercent } from '../../ui/format.ts';
  import { verdictLooks } from '../../ui/look.ts';
  import Reasons from './Reasons.svelte';

  interface Props {
    message: ExplainedMessage | OpenedMessage;
    asked: number | null;
    onask: (reason: number) => void;
    decisions?: Snippet;
  }
  const { message, asked, onask, decisions }: Props = $props();
  const leastDoubt = 0.1;

  const { judgement, gaps } = $derived(message);
  const decided = $derived('row' in message && message.row.decision ? message : null);
  const verdict = $derived(decided?.row.verdict ?? judgement.verdict);
  const { tone, label, icon: Glyph } = $derived(verdictLooks[verdict]);
  const threat = $derived(isWarning(verdict) && judgement.kind ? threats[judgement.kind] : null);
  /** No score is a certainty, so none is rounded to one. */
  const score = $derived.by(() => {
    const { phishing } = judgement.scores;
    return phishing < 0.01 ? 'under 1%' : phishing > 0.99 ? 'over 99%' : formatPercent(phishing);
  });
  const reassuresInPart = $derived(verdict === 'legitimate' && gaps.length > 0 && !decided);

  const summary = $derived.by(() => {
    if (decided) return `Your decision. Lurelight had said ${decided.originalVerdict}.`;
    if (threat) return threat.advice;
    if (verdict === 'unreadable') return 'This message could not be checked. Treat it with care.';
    if (verdict === 'spam')
      return 'Unwanted, though it does not look like an attempt to cheat you.';
    if (reassuresInPart) return 'What could be inspected gives no cause for alarm.';
    return judgement.scores.phishing < leastDoubt
      ? 'Nothing here gives cause for alarm.'
      : 'Too little speaks against it for a warning. Be careful if you did not expect it.';
  });
</script>

<section aria-label="Verdict" data-tone={reassuresInPart ? 'neutral' : tone}>
  <header>
    <div class="row wrap">
      <h2 class="row"><Glyph size={18} strokeWidth={2.25} />{label}</h2>
      {#if threat}<strong>{threat.title}</strong>{/if}
      {#if !decided && verdict !== 'unreadable'}
        <span class="muted small score">Phishing score {score}</span>
      {/if}
    </div>
    <p>{summary}</p>
  </header>
  <div class="reasons"><Reasons {judgement} {asked} {onask} /></div>
  {#if gaps.length > 0}
    <p class="gaps"><strong>Not inspected:</strong> {defuse(gaps.slice(0, 10).join(' '))}</p>
  {/if}
  {#if decisions}<footer>{@render decisions()}</footer>{/if}
</section>

<style>
  section {
    flex: none;
    border: 1px solid color-mix(in srgb, var(--tone) 24%, var(--surface));
    border-radius: var(--radius-large);
    overflow: clip;
  }
  header {
    padding: 10px 14px 11px;
    background: var(--tone-soft);
  }
  header .row {
    column-gap: 10px;
  }
  header p {
    margin: 1px 0 0 26px;
  }
  header h2.row {
    gap: 8px;
    color: var(--tone);
  }
  .score {
    margin-left: auto;
  }
  .reasons:has(:global(*)) {
    padding: 7px 8px;
  }
  .gaps,
  footer {
    padding: 8px 14px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
