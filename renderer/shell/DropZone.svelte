<!-- @component Scans files dropped anywhere, unless a page has taken the drop for itself. -->
<script lang="ts">
  import { pathOf } from '../api/client.svelte.ts';
  import { scanPaths } from '../state/scanning.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';

  let hovering = $state(false);

  function hover(event: DragEvent): void {
    hovering = !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    hovering = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    const paths = files.map(pathOf);
    if (paths.every(Boolean)) void scanPaths(paths);
    else toast('Save that as a file first, or drop it on “Check a message”.', { problem: true });
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
  ondrop={drop}
/>

{#if hovering}<div><h2>Drop to scan</h2></div>{/if}

<style>
  div {
    position: fixed;
    inset: 10px;
    z-index: 10;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent-soft) 90%, transparent);
    color: var(--accent);
    pointer-events: none;
  }
</style>
