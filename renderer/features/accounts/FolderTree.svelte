<script lang="ts">
  import type { MailFolder } from '../../../electron/contracts/api/accounts.ts';
  import Choice from '../../ui/Choice.svelte';
  import { counted, defuse, formatNumber } from '../../ui/format.ts';
  import type { AccountDraft } from './draft.svelte.ts';

  const { draft, folders }: { draft: AccountDraft; folders: MailFolder[] } = $props();

  const key = (levels: string[]): string => levels.join('\n');
  const listed = $derived(new Set(folders.map(({ levels }) => key(levels))));
  const groups = $derived(Map.groupBy(folders.toSorted(inTreeOrder), ({ shared }) => shared));
  const chosen = $derived(folders.filter((each) => each.messages !== null && draft.isChosen(each)));
  const total = $derived(chosen.reduce((sum, { messages }) => sum + (messages ?? 0), 0));

  function inTreeOrder(a: MailFolder, b: MailFolder): number {
    const rank = ({ levels, shared }: MailFolder): number =>
      shared ? 2 : +(levels[0] !== 'INBOX');
    return rank(a) - rank(b) || key(a.levels).localeCompare(key(b.levels));
  }

  /** A server need not list a folder's parents; those it leaves out stay in the name. */
  function depthOf({ levels }: MailFolder): number {
    return levels.findLastIndex((_, depth) => listed.has(key(levels.slice(0, depth))));
  }

  /** A folder that holds no mail stands for those inside it. */
  function members(folder: MailFolder): MailFolder[] {
    if (folder.messages !== null) return [folder];
    const start = `${key(folder.levels)}\n`;
    return folders.filter((each) => each.messages !== null && key(each.levels).startsWith(start));
  }
</script>

<fieldset>
  <legend>Folders to scan</legend>
  <div class="tree">
    {#each groups as [shared, group] (shared)}
      {#if shared}<h3 class="muted small">Shared with you</h3>{/if}
      <ul class="plain-list">
        {#each group as folder (folder.path)}
          {const depth = $derived(Math.max(depthOf(folder), 0))}
          {const inside = $derived(members(folder))}
          <li class="row" style:padding-left="{depth * 22}px">
            <div class="grow">
              <Choice
                label={folder.path === 'INBOX'
                  ? 'Inbox'
                  : defuse(folder.levels.slice(depth).join(' / '))}
                bind:checked={
                  () => inside.length > 0 && inside.every((each) => draft.isChosen(each)),
                  (checked) => draft.choose(inside, checked)
                }
              />
            </div>
            {#if folder.messages !== null}
              <span class="muted small">{formatNumber(folder.messages)}</span>
            {/if}
          </li>
        {/each}
      </ul>
    {/each}
  </div>
  <p class="muted small">
    {counted(total, 'message')} in {counted(chosen.length, 'folder')}.
    {#if chosen.some(({ role }) => role === 'all')}
      The folder of all mail includes your inbox and labels.
    {/if}
  </p>
</fieldset>

<style>
  legend {
    font-weight: 500;
  }
  .tree {
    max-height: 232px;
    margin-block: 4px;
    padding: 6px 10px;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-variant-numeric: tabular-nums;
  }
  li {
    min-height: 24px;
  }
  h3 {
    margin-block: 8px 2px;
    font-weight: 500;
  }
</style>
