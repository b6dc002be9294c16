<script lang="ts">
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { serviceNames, type AccountDraft } from './draft.svelte.ts';
  import OAuthFields from './OAuthFields.svelte';
  import ServerFields from './ServerFields.svelte';

  const { draft, onclose }: { draft: AccountDraft; onclose: () => void } = $props();
  const settings = $derived(draft.settings);
  const preset = $derived(draft.preset);
  const providers = $derived([
    ...draft.presets.map((each) => ({ value: each, label: each.name })),
    { value: null, label: 'Another mail server' },
  ]);

  function setAddress(address: string): void {
    settings.address = address;
    draft.followAddress();
  }
</script>

<TextField
  label="Email address"
  required
  inputmode="email"
  pattern="\s*[^@\s]+@[^@\s]+\s*"
  title="An address such as ann@example.com"
  bind:value={() => settings.address, setAddress}
/>
<Select
  label="Provider"
  options={providers}
  bind:value={() => preset, (chosen) => draft.chooseProvider(chosen)}
/>

{#if preset?.oauth && preset.passwordAdvice !== null}
  <Segmented
    label="How to sign in"
    options={[
      { value: 'password', label: 'App password' },
      { value: 'oauth', label: `${serviceNames[preset.oauth.service]} sign-in` },
    ]}
    bind:value={
      () => (settings.oauth ? 'oauth' : 'password'), (way) => draft.useOAuth(way === 'oauth')
    }
  />
{/if}

{#if settings.oauth}
  <OAuthFields {draft} {onclose} />
{:else}
  <TextField
    label="Password"
    type="password"
    required={!draft.saved}
    placeholder={draft.saved && draft.saved.problem?.kind !== 'sign-in' ? 'Unchanged' : ''}
    hint={preset?.passwordAdvice ?? undefined}
    bind:value={draft.password}
  />
{/if}

{#if preset}
  <details>
    <summary class="muted">Server settings</summary>
    <div class="stack"><ServerFields {draft} /></div>
  </details>
{:else}
  <ServerFields {draft} />
{/if}

<style>
  details > div {
    margin-top: 10px;
  }
</style>
