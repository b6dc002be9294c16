<script lang="ts">
  import { untrack } from 'svelte';
  import type { MessageList } from './message-list.svelte.ts';
  import Row from './Row.svelte';
  import type { Selection } from './selection.svelte.ts';

  interface Props {
    list: MessageList;
    selection: Selection;
    /** On Enter. */
    onopen: () => void;
  }
  const { list, selection, onopen }: Props = $props();
  const id = $props.id();
  const rowHeight = 76;
  /** Chromium cannot lay out much more; a longer list scrolls faster instead. */
  const tallest = 15_000_000;

  let element: HTMLElement;
  let viewHeight = $state(0);
  let scrollTop = $state(0);

  const fullHeight = $derived(list.total * rowHeight);
  const height = $derived(Math.min(fullHeight, tallest));
  const speed = $derived(
    height < fullHeight ? (fullHeight - viewHeight) / (height - viewHeight) : 1,
  );
  const top = $derived(scrollTop * speed);
  const first = $derived(Math.floor(top / rowHeight));
  const fitting = $derived(Math.floor(viewHeight / rowHeight));
  const drawn = $derived(
    Array.from({ length: fitting + 10 }, (_, step) => first - 4 + step).filter((i) => list.at(i)),
  );

  $effect(() => {
    list.firstInView = first;
    list.rowsInView = fitting;
  });
  $effect(() => {
    void list.listing;
    element.scrollTop = scrollTop = 0;
  });
  $effect(() => {
    void selection.moves;
    untrack(() => {
      const start = selection.cursor * rowHeight;
      const wanted = Math.min(start, Math.max(top, start + rowHeight - viewHeight));
      if (wanted !== top) element.scrollTop = wanted / speed;
    });
  });

  export function focus(): void {
    element.focus();
  }

  function press(event: KeyboardEvent): void {
    const { cursor } = selection;
    const target = {
      ArrowDown: cursor + 1,
      ArrowUp: cursor - 1,
      PageDown: cursor + fitting,
      PageUp: cursor - fitting,
      Home: 0,
      End: list.total - 1,
    }[event.key];
    if (target !== undefined) void selection.moveTo(target, { extend: event.shiftKey });
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) selection.everything = true;
    else if (event.key === 'Escape') void selection.moveTo(cursor);
    else if (event.key === 'Enter') onopen();
    else return;
    event.preventDefault();
  }

  function click(event: MouseEvent, index: number): void {
    if (event.ctrlKey || event.metaKey) selection.toggle(index);
    else void selection.moveTo(index, { extend: event.shiftKey });
    focus();
  }
</script>

<div
  role="listbox"
  aria-label="Messages"
  aria-multiselectable="true"
  aria-activedescendant={drawn.includes(selection.cursor) ? `${id}-${selection.cursor}` : undefined}
  tabindex="0"
  bind:this={element}
  bind:clientHeight={viewHeight}
  onscroll={() => (scrollTop = element.scrollTop)}
  onkeydown={press}
>
  <div role="presentation" style:height="{height}px">
    {#each drawn as index (index)}
      {const row = $derived(list.at(index)!)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the listbox holds the focus and takes the keys) -->
      <div
        id="{id}-{index}"
        role="option"
        aria-selected={selection.has(row)}
        aria-posinset={index + 1}
        aria-setsize={list.total}
        class={{ cursor: index === selection.cursor }}
        style:height="{rowHeight}px"
        style:top="{index * rowHeight - top + scrollTop}px"
        onclick={(event) => click(event, index)}
      >
        <Row {row} />
      </div>
    {/each}
  </div>
</div>

<style>
  [role='listbox'] {
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    outline: none;
    user-select: none;
  }
  [role='presentation'] {
    position: relative;
    overflow: clip;
  }
  [role='option'] {
    position: absolute;
    inset-inline: 0;
    display: flex;
    gap: 10px;
    padding: 8px 12px 0 14px;
    overflow: clip;
    border-bottom: 1px solid var(--line);
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  [role='listbox']:focus-visible .cursor {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  @media (forced-colors: active) {
    [aria-selected='true'] {
      border-left: 4px solid Highlight;
    }
  }
</style>
