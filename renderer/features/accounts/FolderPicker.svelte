<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import type { Account } from '../../../electron/contracts/api/accounts.ts';
  import { query } from '../../api/query.svelte.ts';
  import { defuse } from '../../ui/format.ts';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';

  let { account, folder = $bindable() }: { account: Account; folder: string } = $props();
  const { id, settings } = $derived(account);
  const server = query(() => call('accounts.test', { id, settings, credential: null }), {
    live: false,
  });
  const paths = $derived(
    (server.value?.folders ?? [])
      .filter(({ messages, role }) => messages !== null && [null, 'junk', 'trash'].includes(role))
      .map(({ path }) => path),
  );
  let naming = $state(false);
  const existing = $derived(!naming && paths.includes(folder) ? folder : null);

  function choose(path: string | null): void {
    naming = path === null;
    folder = path ?? '';
  }
</script>

<Select
  label="Folder in {settings.name}"
  options={[
    ...paths.map((path) => ({ value: path, label: defuse(path) })),
    { value: null, label: server.value ? 'A new folder' : 'Listing folders…' },
  ]}
  bind:value={() => existing, choose}
/>
{#if existing === null}
  <TextField
    label="Folder name"
    required
    pattern=".*\S.*"
    oninput={() => (naming = true)}
    bind:value={folder}
  />
{/if}
