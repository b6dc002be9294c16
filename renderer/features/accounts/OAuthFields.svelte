<script lang="ts">
  import { chooseAndScan } from '../../state/scanning.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { serviceNames, type AccountDraft } from './draft.svelte.ts';
  import { exportSteps, registrationSteps } from './registration.ts';

  const { draft, onclose }: { draft: AccountDraft; onclose: () => void } = $props();
  const oauth = $derived(draft.settings.oauth!);
  const builtIn = $derived(draft.preset?.oauth?.builtIn ?? false);

  function openExport(): void {
    onclose();
    void chooseAndScan('files');
  }
</script>

<div class="pair">
  <TextField
    label="Client ID"
    required={!builtIn}
    placeholder={builtIn ? 'Lurelight’s own' : ''}
    bind:value={oauth.clientId}
  />
  {#if oauth.service === 'google'}
    <TextField label="Client secret" type="password" bind:value={draft.clientSecret} />
  {:else}
    <TextField label="Tenant ID" placeholder="Optional" bind:value={oauth.tenant} />
  {/if}
</div>

{#if !builtIn}
  <div class="help">
    <p>{serviceNames[oauth.service]} sign-in needs an app of your own, registered once.</p>
    <details name="help">
      <summary>How to get a client ID</summary>
      <ol>
        {#each registrationSteps[oauth.service] as step (step)}<li>{step}</li>{/each}
      </ol>
    </details>
    <details name="help">
      <summary>Or export the mailbox instead</summary>
      <p>{exportSteps[oauth.service]}</p>
      <Button onclick={openExport}>Open the export…</Button>
    </details>
  </div>
{/if}

{#if oauth.service === 'microsoft'}
  <TextField
    label="Sign in as"
    placeholder="Optional"
    hint="For a shared mailbox, put its address above and your own here."
    bind:value={oauth.signInAs}
  />
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .help {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--neutral-soft);
  }
  summary {
    color: var(--accent);
    font-weight: 500;
  }
  details :is(ol, p) {
    margin-block: 6px;
  }
  ol {
    padding-left: 22px;
  }
</style>
