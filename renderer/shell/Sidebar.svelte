<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { MediaQuery } from 'svelte/reactivity';
  import logo from '../../resources/icons/icon.svg';
  import { mailOpeners } from '../registry/mail-openers.ts';
  import { pages, sidebarPanels } from '../registry/pages.ts';
  import { currentPage, go, type PageId } from '../state/navigation.svelte.ts';
  import { openCase } from '../state/open-case.svelte.ts';
  import { scanning } from '../state/scanning.svelte.ts';
  import { attempt } from '../state/toasts.svelte.ts';
  import { formatNumber } from '../ui/format.ts';
  import MenuItem from '../ui/MenuItem.svelte';
  import Popover from '../ui/Popover.svelte';
  import ScanStatus from './ScanStatus.svelte';

  const { undecided }: { undecided: number } = $props();
  const narrow = new MediaQuery('max-width: 1060px');
  const ids = $derived(
    (Object.keys(pages) as PageId[]).filter((id) => !(pages[id].personal && openCase.details)),
  );
</script>

{#snippet links(group: string)}
  <ul class="plain-list">
    {#each ids.filter((id) => pages[id].group === group) as id (id)}
      {const { title, icon: Glyph } = $derived(pages[id])}
      <li>
        <button
          class="row"
          {title}
          aria-current={currentPage.value === id && 'page'}
          onclick={() => go(id)}
        >
          <Glyph size={16} />
          <span class="grow truncate">{title}</span>
          {#if id === 'messages' && undecided > 0}
            <span class="count small" title="Warnings that you have not decided">
              {formatNumber(undecided)}<span class="visually-hidden"> undecided warnings</span>
            </span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<nav class={['stack', { narrow: narrow.current }]} aria-label="Main">
  <p class="brand row"><img src={logo} alt="" width="26" height="26" />Lurelight</p>
  <Popover menu icon={Plus} label="Add mail" text={narrow.current ? undefined : 'Add mail'}>
    {#each mailOpeners as { title, icon, run } (title)}
      <MenuItem {icon} onclick={() => attempt(run)}>{title}</MenuItem>
    {/each}
  </Popover>
  {@render links('mail')}
  <hr />
  {@render links('manage')}
  <div class="grow"></div>
  <div class="panels stack">
    {#each sidebarPanels as Panel (Panel)}<Panel />{/each}
    {#if scanning.active}<ScanStatus />{/if}
  </div>
  {@render links('foot')}
</nav>

<style>
  nav {
    width: 196px;
    padding: 14px 10px 10px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--sidebar);
    user-select: none;
  }
  .brand {
    padding: 0 4px 2px;
    font-size: var(--text-heading);
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  hr {
    margin: -4px 10px;
    border: 0;
    border-top: 1px solid var(--line);
  }
  button {
    position: relative;
    gap: 10px;
    width: 100%;
    height: 32px;
    margin-block: 1px;
    padding: 0 10px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
  }
  button:hover {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-current='page'] {
    background: light-dark(#d8e8eb, var(--accent-soft));
    color: var(--accent);
    font-weight: 600;
  }
  .count {
    font-variant-numeric: tabular-nums;
  }

  /* A small or zoomed window keeps only the icons. */
  .narrow {
    align-items: center;
    width: 56px;
  }
  .narrow .brand {
    gap: 0;
    font-size: 0;
  }
  .narrow button {
    gap: 0;
  }
  .narrow button > span {
    width: 0;
    flex: none;
    overflow: hidden;
    white-space: nowrap;
  }
  .narrow .panels {
    position: fixed;
    inset: auto 20px 12px auto;
    z-index: 2;
    width: 176px;
  }
</style>
