<script lang="ts">
  import { attempt } from '../state/toasts.svelte.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    /** The verb on the button. */
    action: string;
    destructive?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
  }
  const { title, text, action, destructive = false, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    void attempt(onconfirm);
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant={destructive ? 'danger' : 'primary'} onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
