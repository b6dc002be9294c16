<!-- @component Starts a case, or edits the one given. -->
<script lang="ts">
  import { caseExtension, type CaseDetails } from '../../../electron/contracts/api/cases.ts';
  import { call } from '../../api/client.svelte.ts';
  import { errorMessage } from '../../../electron/contracts/errors.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { caseFileTypes, switchCase } from './switching.ts';

  const { existing, onclose }: { existing?: CaseDetails; onclose: () => void } = $props();
  let name = $derived(existing?.name ?? '');
  let examiner = $derived(existing?.examiner ?? '');
  let embeds = $derived(existing?.embeds ?? false);
  let saving = $state(false);
  let problem = $state('');

  async function create(): Promise<void> {
    const fileName = `${name.trim().replace(/[\\/:*?"<>|]/g, '-')}.${caseExtension}`;
    const path = await call('shell.chooseToSave', {
      title: 'Save the new case',
      name: fileName,
      fileTypes: caseFileTypes,
    });
    if (!path) return;
    await switchCase(() => call('cases.create', { path, name, examiner, embeds }));
    onclose();
  }

  async function save(): Promise<void> {
    saving = true;
    try {
      await (existing ? call('case.update', { name, examiner, embeds }).then(onclose) : create());
    } catch (error) {
      problem = errorMessage(error);
    }
    saving = false;
  }
</script>

<Dialog title={existing ? 'Edit the case' : 'New case'} {onclose} onsubmit={save}>
  <TextField label="Name" required maxlength={200} bind:value={name} />
  <TextField
    label="Examiner"
    hint="This name goes on the log’s entries from now on."
    maxlength={200}
    bind:value={examiner}
  />
  <Choice
    label="Embed flagged mail"
    hint="Keeps each warning whole in the case file, attachments included, so that it can be read without the sources."
    bind:checked={embeds}
  />
  {#if problem}<Notice tone="caution">{problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={saving || !name.trim()}>
      {existing ? 'Save' : 'Create…'}
    </Button>
  {/snippet}
</Dialog>
