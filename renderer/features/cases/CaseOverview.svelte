<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { CaseDescription } from '../../../electron/contracts/api/cases.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { scanning } from '../../state/scanning.svelte.ts';
  import { attempt, toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { counted, defuse, formatNumber } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import CaseDialog from './CaseDialog.svelte';
  import CaseLog from './CaseLog.svelte';
  import Evidence from './Evidence.svelte';
  import { closeCase } from './switching.ts';
  import { formatUtc } from './time.ts';

  const described = query(() => call('case.describe', {}));

  function embedding({ embeds, embedded, warnings }: CaseDescription): string {
    if (!embeds) return 'Not embedded: reading it needs the sources.';
    if (warnings === 0) return 'Embedded as it is found.';
    const count = `${formatNumber(embedded)} of ${counted(warnings, 'warning')} embedded.`;
    return embedded < warnings && !scanning.active
      ? `${count} The others’ sources could not be read.`
      : count;
  }

  function confirmReanalysis(): void {
    openDialog(ConfirmDialog, {
      title: 'Re-analyse this case?',
      text: 'Its mail is judged again by this release and the model chosen in Settings. Your decisions stay, and the log keeps every verdict that changes.',
      action: 'Re-analyse',
      async onconfirm() {
        const { analysed, changed, problems } = await call('case.reanalyse', {});
        const outcome = `${counted(analysed, 'message')} analysed again, ${counted(changed, 'verdict')} changed.`;
        toast([outcome, ...problems.slice(0, 3)].join(' '), { problem: problems.length > 0 });
      },
    });
  }
</script>

{#if described.value}
  {const found = $derived(described.value)}
  <Page
    title={defuse(found.name)}
    description="Everything that you scan, decide or set now goes into this case. Close it before you copy its file."
  >
    {#snippet actions()}
      <Button onclick={() => attempt(closeCase)}>Close case</Button>
    {/snippet}
    <Card title="Details">
      {#snippet actions()}
        <Button icon={Pencil} onclick={() => openDialog(CaseDialog, { existing: found })}>
          Edit…
        </Button>
      {/snippet}
      <dl class="facts">
        <dt>File</dt>
        <dd>{found.path}</dd>
        <dt>Created</dt>
        <dd>{formatUtc(new Date(found.createdAt).toISOString())}</dd>
        <dt>Examiner</dt>
        <dd>{defuse(found.examiner) || 'Not named'}</dd>
        <dt>Flagged mail</dt>
        <dd>{embedding(found)}</dd>
        {#each found.versions as { app, models, messages }}
          <dt>Analysed by</dt>
          <dd>Lurelight {app} with {models.join(' and ')}: {counted(messages, 'message')}</dd>
        {/each}
      </dl>
      {#if found.outdated && found.sources.length > 0}
        <Notice>
          <div class="row">
            <p class="grow">
              These verdicts come from another release or model. They stand until you ask for new
              ones.
            </p>
            <Button disabled={scanning.active} onclick={confirmReanalysis}>Re-analyse…</Button>
          </div>
        </Notice>
      {/if}
    </Card>
    <Evidence sources={found.sources} />
    <Card title="Log" description="Entries can be added, but never changed or removed.">
      <CaseLog />
    </Card>
  </Page>
{:else if described.error}
  <Page title="Case"><Notice tone="caution">{described.error}</Notice></Page>
{/if}
