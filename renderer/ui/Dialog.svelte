<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Runs on Enter, and on a button of `type="submit"`. */
    onsubmit?: () => unknown;
    wide?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, onclose, onsubmit, wide = false, children, actions }: Props = $props();
  const id = $props.id();

  function showModally(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach showModally}>
  <form onsubmit={submit}>
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if actions}<footer class="row">{@render actions()}</footer>{/if}
    <div class="close"><Button variant="quiet" icon={X} label="Close" onclick={onclose} /></div>
  </form>
</dialog>

<style>
  dialog {
    width: 460px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }
  dialog::backdrop {
    background: light-dark(#17212b52, #00000099);
  }
  .wide {
    width: 760px;
  }
  h2 {
    padding: 18px 56px 12px 22px;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 0 22px 22px;
  }
  footer {
    position: sticky;
    bottom: 0;
    justify-content: end;
    padding: 12px 22px;
    border-top: 1px solid var(--line);
    background: var(--canvas);
  }
  .close {
    position: absolute;
    top: 15px;
    right: 14px;
  }
</style>
