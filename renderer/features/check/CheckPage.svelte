<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import type { ExplainedMessage } from '../../../electron/contracts/api/messages.ts';
  import { limits } from '../../../electron/contracts/limits.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { defuse, formatBytes } from '../../ui/format.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import Explanation from '../reader/Explanation.svelte';

  const pauseMs = 150;
  const channels = [
    { value: 'mail', label: 'Mail or link' },
    { value: 'sms', label: 'Text message' },
  ] as const;

  let channel = $state<'mail' | 'sms'>('mail');
  let typed = $state('');
  let settled = $state('');
  let file = $state.raw<File>();
  let picker: HTMLInputElement;

  $effect(() => {
    const text = typed;
    const timer = setTimeout(() => (settled = text), pauseMs);
    return () => clearTimeout(timer);
  });

  async function check(input: File | string, sms: boolean): Promise<ExplainedMessage | null> {
    if (typeof input === 'string') {
      return input.trim() ? call('messages.check', { content: input, sms }) : null;
    }
    if (input.size > limits.messageBytes) {
      throw new Error('That file is too large to be one message. Use Add mail to scan it.');
    }
    return call('messages.check', { content: await input.bytes(), sms });
  }
  const result = query(() => check(file ?? settled, channel === 'sms'), { live: false });

  function takeFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') file = event.dataTransfer.files[0];
  }

  function clear(): void {
    [typed, settled, file, picker.value] = ['', '', undefined, ''];
  }
</script>

<div class="check" role="presentation" ondragover={takeFiles} ondrop={takeFiles}>
  <section class="stack input">
    <header>
      <h1>Check a message</h1>
      <p class="muted">Paste a mail, text or link, or drop a file. Nothing is kept.</p>
    </header>
    <Segmented label="What it is" options={channels} bind:value={channel} />
    {#if file}
      <div class="control file">
        <EmptyState icon={FileText} title={defuse(file.name)} text={formatBytes(file.size)} />
      </div>
    {:else}
      <textarea
        class="control"
        aria-label="Message to check"
        placeholder="Paste here. For a mail, its full source (“Show original”) gives the surest verdict."
        bind:value={typed}
        {@attach (element) => element.focus()}></textarea>
    {/if}
    <div class="row">
      <Button icon={FileText} onclick={() => picker.click()}>Choose a file…</Button>
      <Button variant="quiet" disabled={!typed && !file} onclick={clear}>Clear</Button>
      <input type="file" hidden bind:this={picker} onchange={() => (file = picker.files?.[0])} />
    </div>
  </section>
  <section class="result" aria-label="Result">
    <p class="visually-hidden" role="status">{result.value?.judgement.verdict}</p>
    {#if result.error}
      <EmptyState icon={ScanSearch} title="That could not be checked" text={result.error} />
    {:else if result.value}
      {#key result.value}<Explanation message={result.value} />{/key}
    {:else}
      <EmptyState icon={ScanSearch} title="The verdict appears as you type" />
    {/if}
  </section>
</div>

<style>
  .check {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(280px, 2fr) minmax(0, 3fr);
    height: 100%;
  }
  .input {
    padding: 26px 24px 20px 28px;
    border-right: 1px solid var(--line);
  }
  header p {
    margin-top: 2px;
  }
  textarea,
  .file {
    display: flex;
    flex: 1;
    padding: 12px;
    overflow-wrap: anywhere;
    resize: none;
  }
  .result {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 26px 24px;
    overflow-y: auto;
    background: var(--surface);
  }
</style>
