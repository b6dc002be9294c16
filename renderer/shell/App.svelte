<script lang="ts">
  import DatabaseZap from '@lucide/svelte/icons/database-zap';
  import { onMount } from 'svelte';
  import { errorMessage } from '../../electron/contracts/errors.ts';
  import { call, onEvent } from '../api/client.svelte.ts';
  import { query } from '../api/query.svelte.ts';
  import { openCaseFile } from '../features/cases/switching.ts';
  import Welcome from '../features/welcome/Welcome.svelte';
  import { commands } from '../registry/commands.ts';
  import { pages } from '../registry/pages.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { setLibrary } from '../state/library.ts';
  import { currentPage, showMessages } from '../state/navigation.svelte.ts';
  import { Remembered } from '../state/remembered.svelte.ts';
  import { scanning, scanPaths } from '../state/scanning.svelte.ts';
  import { attempt, toast } from '../state/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { onKeys } from '../ui/keys.ts';
  import DropZone from './DropZone.svelte';
  import Sidebar from './Sidebar.svelte';
  import Toasts from './Toasts.svelte';

  /** Lets the list be asked for at launch, without first asking whether there is any mail. */
  const hadMail = new Remembered<boolean>('had-mail', false);
  // The engine answers in turn, and totals must not hold up the list or the next message.
  const patience = (): number => (hadMail.value && currentPage.value === 'messages' ? 400 : 0);
  const launched = new Promise((resolve) => setTimeout(resolve, patience()));
  const sources = query(() => launched.then(() => call('sources.list', {})), { patience });
  const overview = query(() => launched.then(() => call('messages.overview', {})), { patience });
  setLibrary({ sources, overview });

  const page = $derived(pages[currentPage.value] ?? pages.messages);
  const isEmpty = $derived(sources.value?.length === 0 && !scanning.active);

  $effect(() => {
    if (sources.value) hadMail.value = sources.value.length > 0;
  });

  function reload(): void {
    sources.reload();
    overview.reload();
  }

  onMount(() => {
    onEvent('command', ({ command }) => void attempt(commands[command]));
    onEvent('open-paths', ({ paths }) => void scanPaths(paths));
    onEvent('open-case', ({ path }) => void attempt(() => openCaseFile(path)));
    onEvent('show-message', ({ sha256 }) => showMessages({ sha256s: [sha256] }));
    onEvent('engine-crashed', () => {
      toast('The scanner stopped unexpectedly. What it had finished is saved.', { problem: true });
    });
    void call('shell.ready', {});
  });
</script>

<svelte:window onkeydown={onKeys({ '?': commands['show-shortcuts'], '/': commands.search })} />

<div class="app">
  <Sidebar undecided={overview.value?.undecidedWarnings ?? 0} />
  <main aria-label={page.title}>
    {#if sources.error}
      <EmptyState icon={DatabaseZap} title="Your data could not be opened" text={sources.error}>
        <Button variant="primary" onclick={reload}>Try again</Button>
        <Button onclick={() => call('shell.revealData', {})}>Show the data file</Button>
      </EmptyState>
    {:else if page.needsMail && isEmpty}
      <Welcome />
    {:else if hadMail.value || sources.value || !page.needsMail}
      {#key page}
        <svelte:boundary onerror={console.error}>
          <page.component />
          {#snippet failed(error, reset)}
            <EmptyState icon={page.icon} title="This page failed" text={errorMessage(error)}>
              <Button onclick={reset}>Try again</Button>
            </EmptyState>
          {/snippet}
        </svelte:boundary>
      {/key}
    {/if}
  </main>
</div>
{#each dialogs.open as shown (shown)}<shown.component {...shown.props} />{/each}
<DropZone />
<Toasts />

<style>
  .app {
    display: grid;
    grid-template: 100vh / auto minmax(0, 1fr);
  }
  main {
    display: flex;
    flex-direction: column;
  }
</style>
