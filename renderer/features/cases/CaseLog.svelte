<!-- @component The log of a case, or of one of its messages, under a box for adding a note. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { LogKind } from '../../../electron/contracts/api/cases.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { showMessages } from '../../state/navigation.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { defuse } from '../../ui/format.ts';
  import Pager from '../../ui/Pager.svelte';
  import VerdictBadge from '../../ui/VerdictBadge.svelte';
  import { formatUtc } from './time.ts';

  const { sha256 }: { sha256?: string } = $props();
  const limit = 50;
  const titles: Record<LogKind, string> = {
    case: 'Case',
    source: 'Source',
    note: 'Note',
    decision: 'Decision',
    verdict: 'Verdict',
    verification: 'Verification',
  };
  let offset = $state(0);
  let text = $state('');
  const log = query(() => call('case.log', { sha256, offset, limit }));

  async function addNote(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    await attempt(async () => {
      await call('case.note', { text, sha256 });
      [text, offset] = ['', 0];
    });
  }
</script>

<form class="row" onsubmit={addNote}>
  <textarea
    class="control"
    rows="1"
    aria-label="New note"
    placeholder={sha256 ? 'A note on this message' : 'A note on the case'}
    bind:value={text}
    onkeydown={(event) =>
      event.key === 'Enter' && (event.ctrlKey || event.metaKey) && addNote(event)}></textarea>
  <Button type="submit" disabled={!text.trim()}>Add note</Button>
</form>

{#if log.value?.total}
  {const { entries, total } = $derived(log.value)}
  <ol class="plain-list" aria-label="Log entries">
    {#each entries as entry (entry.id)}
      <li>
        <div class="muted small">
          <time datetime={entry.time}>{formatUtc(entry.time)}</time>
          <p class="truncate">
            {[titles[entry.kind], defuse(entry.examiner)].filter(Boolean).join(' · ')}
          </p>
        </div>
        <div class="what">
          <p>{defuse(entry.text)}</p>
          {#if entry.earlier && entry.later}
            <p class="row">
              <VerdictBadge verdict={entry.earlier} /><ArrowRight
                size={14}
                aria-label="became"
              /><VerdictBadge verdict={entry.later} />
            </p>
          {/if}
          {#if entry.sha256 && !sha256}
            {#if entry.subject === null}
              <p class="muted small">
                About a removed message, <span class="mono">{entry.sha256}</span>
              </p>
            {:else}
              <button class="truncate" onclick={() => showMessages({ sha256s: [entry.sha256!] })}>
                {defuse(entry.subject) || '(no subject)'}
              </button>
            {/if}
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  <Pager bind:offset {limit} {total} />
{/if}

<style>
  form {
    align-items: start;
  }
  textarea {
    max-height: 12em;
    field-sizing: content;
    resize: none;
  }
  li {
    display: grid;
    grid-template-columns: 164px minmax(0, 1fr);
    gap: 12px;
    padding: 8px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  time {
    font-variant-numeric: tabular-nums;
  }
  .what {
    display: grid;
    align-content: start;
    justify-items: start;
    gap: 4px;
    overflow-wrap: anywhere;
  }
  .what > :first-child {
    white-space: pre-wrap;
  }
  .what button {
    max-width: 100%;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
