<script lang="ts">
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { defuse, formatDay } from '../../ui/format.ts';
  import Page from '../../ui/Page.svelte';
  import CaseDialog from './CaseDialog.svelte';
  import { chooseCase, switchCase } from './switching.ts';

  const recent = query(() => call('cases.recent', {}));
</script>

<Page
  title="Cases"
  description="An investigation in one file, kept apart from your own mail and corrections."
>
  {#snippet actions()}
    <Button icon={FolderOpen} onclick={() => attempt(chooseCase)}>Open a case…</Button>
    <Button variant="primary" icon={Plus} onclick={() => openDialog(CaseDialog, {})}>
      New case…
    </Button>
  {/snippet}
  {#if recent.value?.length}
    <Card title="Recent cases">
      <ul class="plain-list stack">
        {#each recent.value as { id, name, path, openedAt } (id)}
          <li class="row">
            <div class="grow">
              <p class="truncate"><strong>{defuse(name)}</strong></p>
              <p class="truncate muted small" title={path}>{formatDay(openedAt)} · {path}</p>
            </div>
            <Button
              aria-label="Open {name}"
              onclick={() => attempt(() => switchCase(() => call('cases.reopen', { id })))}
            >
              Open
            </Button>
            <Button
              variant="quiet"
              icon={X}
              label="Take {name} off this list"
              onclick={() => attempt(() => call('cases.forget', { id }))}
            />
          </li>
        {/each}
      </ul>
    </Card>
  {:else if recent.value}
    <EmptyState
      icon={Briefcase}
      title="No case yet"
      text="A case records the hash of every source, logs your decisions and notes, and keeps its verdicts until you ask for new ones. You can hand the file to someone else."
    />
  {/if}
</Page>
