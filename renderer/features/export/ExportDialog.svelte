<script lang="ts">
  import type { Filter } from '../../../electron/contracts/api/messages.ts';
  import { errorMessage } from '../../../electron/contracts/errors.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import type { DialogProps } from '../../state/dialogs.svelte.ts';
  import { Remembered } from '../../state/remembered.svelte.ts';
  import { toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { counted, defuse, formatNumber } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { formatGroups, type Format } from './formats.ts';
  import { chooseTarget, describeResult, runExport } from './run-export.ts';

  interface Props extends DialogProps {
    /** A part of the mail that is offered beside all of it. */
    part?: { label: string; filter: Filter };
  }
  const { part, onclose }: Props = $props();

  const problemsShown = 5;
  const format = new Remembered<Format>('export-format', 'pdf');
  let scope = $state<'part' | 'all'>('part');
  let working = $state(false);
  let notice = $state<string[]>([]);

  async function count(filter: Filter): Promise<number> {
    const listing = { filter, sort: 'worst', grouped: false, offset: 0, limit: 0 } as const;
    return (await call('messages.list', listing)).total;
  }
  const inAll = query(() => count({}));
  const inPart = query(async () => (part ? count(part.filter) : 0));
  const whole = $derived(!part || scope === 'all');
  const messages = $derived((whole ? inAll.value : inPart.value) ?? 0);

  async function start(): Promise<void> {
    const choices = formatGroups.flatMap((group) => group.choices);
    const choice = choices.find((one) => one.format === format.value) ?? choices[0]!;
    const out = await chooseTarget(choice, messages);
    if (!out) return;
    [working, notice] = [true, []];
    try {
      const result = await runExport(choice.format, whole ? {} : part!.filter, out);
      const { problems } = result;
      if (problems.length === 0) {
        toast(describeResult(result, out));
        onclose();
      } else {
        const summary = `${describeResult(result, out)} ${formatNumber(problems.length)} had to be left out:`;
        notice = [summary, ...problems.slice(0, problemsShown)];
      }
    } catch (error) {
      notice = [errorMessage(error)];
    } finally {
      working = false;
    }
  }

  function close(): void {
    if (working) void call('export.cancel', {});
    onclose();
  }
</script>

<Dialog title="Export" wide onclose={close} onsubmit={start}>
  {#if part}
    <div>
      <Segmented
        label="Messages to export"
        bind:value={scope}
        options={[
          { value: 'part', label: `${part.label} (${formatNumber(inPart.value ?? 0)})` },
          { value: 'all', label: `Everything (${formatNumber(inAll.value ?? 0)})` },
        ]}
      />
    </div>
  {/if}
  {#each formatGroups as { title, choices } (title)}
    <fieldset disabled={working}>
      <legend>{title}</legend>
      {#each choices as choice (choice.format)}
        <Choice
          type="radio"
          name="export-format"
          label={choice.label}
          hint={choice.hint}
          checked={format.value === choice.format}
          onchange={() => (format.value = choice.format)}
        />
      {/each}
    </fieldset>
  {/each}
  {#if notice.length > 0}
    <Notice tone="caution">
      {#each notice as line, index (index)}<p>{defuse(line)}</p>{/each}
    </Notice>
  {/if}
  {#snippet actions()}
    <span class="grow muted" role="status">
      {working ? `Exporting ${counted(messages, 'message')}…` : counted(messages, 'message')}
    </span>
    <Button onclick={close}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={working || messages === 0}>Export…</Button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
    margin: 4px 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 600;
  }
</style>
