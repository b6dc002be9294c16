<!-- @component A case's sources with their hashes, and the outcome of checking them. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import {
    findingTexts,
    type CaseSource,
    type Verification,
  } from '../../../electron/contracts/api/cases.ts';
  import { call, onEvent } from '../../api/client.svelte.ts';
  import { chooseAndScan, scanning } from '../../state/scanning.svelte.ts';
  import { attempt, toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import { counted, defuse, formatBytes } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';

  const { sources }: { sources: CaseSource[] } = $props();
  const discrepanciesShown = 20;
  let fraction = $state<number | null>(null);
  let verification = $state.raw<Verification>();

  async function check(before?: () => Promise<void>): Promise<void> {
    fraction = 0;
    const stopListening = onEvent('case-progress', (event) => (fraction = event.fraction));
    await attempt(async () => {
      await before?.();
      verification = await call('case.verify', {});
    });
    stopListening();
    fraction = null;
  }

  async function locate({ id, name, isFolder }: CaseSource): Promise<void> {
    const [path] = await call('shell.chooseToOpen', {
      title: `Where is ${name}?`,
      choose: isFolder ? 'folder' : 'file',
    });
    if (path) await check(() => call('case.relocate', { source: id, path }));
  }

  async function copy(text: string): Promise<void> {
    await call('shell.copy', { text });
    toast('Copied the hash.');
  }

  const isMissing = ({ id }: CaseSource): boolean =>
    verification?.discrepancies.some(
      ({ source, finding }) => source === id && finding === 'missing',
    ) ?? false;
</script>

<Card title="Evidence" description="Each file is hashed before it is first read.">
  {#snippet actions()}
    {#if fraction !== null}
      <Button onclick={() => call('case.cancel', {})}>Stop</Button>
    {:else if sources.length > 0}
      <Button icon={ShieldCheck} disabled={scanning.active} onclick={() => check()}>Verify</Button>
    {:else}
      <Button onclick={() => attempt(() => chooseAndScan('folder'))}>Add a folder…</Button>
      <Button variant="primary" onclick={() => attempt(() => chooseAndScan('files'))}>
        Add files…
      </Button>
    {/if}
  {/snippet}

  <div role="status">
    {#if fraction !== null}
      <ProgressBar label="Verifying" {fraction} />
    {:else if verification?.discrepancies.length}
      {const { discrepancies, matching } = $derived(verification)}
      <Notice tone="caution">
        <p>
          <strong>
            {counted(discrepancies.length, 'discrepancy', 'discrepancies')}; {counted(
              matching,
              'hash matches',
              'hashes match',
            )}.
          </strong>
        </p>
        {#each discrepancies.slice(0, discrepanciesShown) as { path, finding }}
          <p class="path">{defuse(path)} {findingTexts[finding]}.</p>
        {/each}
        {#if discrepancies.length > discrepanciesShown}<p>
            And {discrepancies.length - discrepanciesShown} more.
          </p>{/if}
      </Notice>
    {:else if verification}
      <Notice tone="good">Every hash matches ({verification.matching} checked).</Notice>
    {/if}
  </div>

  {#each sources as source (source.id)}
    <div class="source row">
      <div class="grow">
        <p>
          <strong>{defuse(source.name)}</strong>
          {#if source.sha256}
            <span class="muted">
              · {source.isFolder ? `${counted(source.files, 'file')}, ` : ''}{formatBytes(
                source.bytes,
              )}
            </span>
          {/if}
        </p>
        <p class="path muted small">{defuse(source.path)}</p>
        {#if source.sha256}
          <p class="path small">
            <span class="muted">SHA-256{source.isFolder ? ' of its list of hashes' : ''}</span>
            <span class="mono">{source.sha256}</span>
          </p>
        {/if}
      </div>
      {#if isMissing(source)}
        <Button disabled={fraction !== null} onclick={() => attempt(() => locate(source))}>
          Locate…
        </Button>
      {/if}
      {#if source.sha256}
        <Button
          variant="quiet"
          icon={Copy}
          label="Copy the hash of {source.name}"
          onclick={() => copy(source.sha256)}
        />
      {/if}
    </div>
  {/each}
</Card>

<style>
  [role='status']:not(:has(*)) {
    display: none;
  }
  .source + .source {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .path {
    overflow-wrap: anywhere;
  }
</style>
