<script lang="ts">
  import type { AccountProblem } from '../../../electron/contracts/api/accounts.ts';
  import Button from '../../ui/Button.svelte';
  import { defuse, formatDay } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import type { AccountDraft } from './draft.svelte.ts';

  const { draft, problem }: { draft: AccountDraft; problem: AccountProblem } = $props();

  function pin(fingerprint: string): void {
    draft.settings.pin = fingerprint;
    void draft.connect();
  }
</script>

<div {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
  <Notice tone="caution">
    <p>{problem.message}</p>
    {#if problem.certificate}
      {const { fingerprint, subject, issuer, expires } = $derived(problem.certificate)}
      <dl>
        <dt>Made for</dt>
        <dd>{defuse(subject)}</dd>
        <dt>Issued by</dt>
        <dd>{defuse(issuer)}</dd>
        <dt>Expires</dt>
        <dd>{formatDay(expires)}</dd>
        <dt class="whole">SHA-256 fingerprint</dt>
        <dd class="whole"><code>{fingerprint.slice(0, 48)}<br />{fingerprint.slice(48)}</code></dd>
      </dl>
      <Button onclick={() => pin(fingerprint)}>Pin it to this account</Button>
    {/if}
  </Notice>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
    margin-block: 8px 10px;
  }
  dt {
    color: var(--muted);
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
