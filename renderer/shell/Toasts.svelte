<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { attempt, toasts, type Toast } from '../state/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { defuse } from '../ui/format.ts';

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    void attempt(() => toast.action?.run());
  }

  /** Entering the top layer anew puts the toasts above a dialog that opened since. */
  function raise(element: HTMLElement): void {
    void toasts.shown;
    element.hidePopover();
    element.showPopover();
  }
</script>

<div class="toasts" popover="manual" role="status" {@attach raise}>
  {#each toasts.shown as toast (toast)}
    <div class="toast row">
      {#if toast.problem}<TriangleAlert size={16} color="var(--caution)" />{/if}
      <p class="grow">{defuse(toast.text)}</p>
      {#if toast.action}<Button onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <Button variant="quiet" icon={X} label="Dismiss" onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    inset: auto auto 16px 208px;
    display: grid;
    justify-items: start;
    gap: 8px;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
  }
  @media (max-width: 1060px) {
    .toasts {
      left: 68px;
    }
  }
  .toast {
    max-width: 520px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    color-scheme: dark;
    overflow-wrap: anywhere;
  }
</style>
