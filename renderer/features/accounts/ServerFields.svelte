<script lang="ts">
  import type { AccountSettings } from '../../../electron/contracts/api/accounts.ts';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { AccountDraft } from './draft.svelte.ts';

  const { draft }: { draft: AccountDraft } = $props();
  const settings = $derived(draft.settings);
  const usualPorts = { tls: 993, starttls: 143 };

  function setSecurity(security: AccountSettings['security']): void {
    if (settings.port === usualPorts[settings.security]) settings.port = usualPorts[security];
    settings.security = security;
  }

  /** Providers often give the two together, as in imap.example.com:993. */
  function splitPort(): void {
    const [, host, port] = /^\s*([^:]+):(\d+)\s*$/.exec(settings.host) ?? [];
    if (host) [settings.host, settings.port] = [host, Number(port)];
  }
</script>

<div class="server">
  <TextField
    label="IMAP server"
    required
    pattern="\s*[^\s\/@]+\s*"
    title="A name such as imap.example.com"
    placeholder="imap.{settings.address.split('@')[1] || 'example.com'}"
    onchange={splitPort}
    bind:value={settings.host}
  />
  <TextField label="Port" type="number" required min="1" max="65535" bind:value={settings.port} />
  <Select
    label="Encryption"
    options={[
      { value: 'tls', label: 'TLS' },
      { value: 'starttls', label: 'STARTTLS' },
    ]}
    bind:value={() => settings.security, setSecurity}
  />
</div>
<TextField
  label="User name"
  placeholder={settings.address || 'The email address'}
  bind:value={settings.user}
/>
{#if settings.pin}
  <div class="row">
    <p class="grow muted small truncate">Pinned certificate: {settings.pin}</p>
    <Button onclick={() => (settings.pin = '')}>Unpin</Button>
  </div>
{/if}

<style>
  .server {
    display: grid;
    grid-template-columns: 1fr 84px 112px;
    gap: 8px;
  }
</style>
