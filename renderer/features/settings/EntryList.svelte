<script lang="ts">
  import { errorMessage } from '../../../electron/contracts/errors.ts';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { readEntries, type EntryKind } from './entries.ts';
  import { getSettings } from './settings.ts';

  interface Props {
    setting: 'ownAddresses' | 'ownDomains' | 'trusted' | 'blocked';
    kind: EntryKind;
    label: string;
    hint: string;
  }
  const { setting, kind, label, hint }: Props = $props();
  const settings = getSettings();
  const examples = {
    address: 'you@example.com',
    domain: 'example.com',
    'address or domain': 'name@example.com or example.com',
  };

  let typed = $state('');
  let problem = $state('');
  const entries = $derived(settings.current[setting]);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      void settings.change({ [setting]: [...new Set([...entries, ...readEntries(typed, kind)])] });
      [typed, problem] = ['', ''];
    } catch (error) {
      problem = errorMessage(error);
    }
  }
</script>

<form class="stack" onsubmit={add}>
  <Field {label} {hint}>
    {#snippet children(link)}
      <div class="row">
        <input class="control" placeholder={examples[kind]} bind:value={typed} {...link} />
        <Button type="submit" disabled={!typed.trim()} aria-label="Add to {label}">Add</Button>
      </div>
    {/snippet}
  </Field>
  {#if problem}<Notice tone="caution">{problem}</Notice>{/if}
  <Chips
    {label}
    {entries}
    onremove={(index) => settings.change({ [setting]: entries.toSpliced(index, 1) })}
  />
</form>

<style>
  form {
    gap: 6px;
  }
</style>
