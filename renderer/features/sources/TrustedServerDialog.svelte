<script lang="ts">
  import type { Source } from '../../../electron/contracts/api/scans.ts';
  import { call } from '../../api/client.svelte.ts';
  import { attempt, toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { source, onclose }: { source: Source; onclose: () => void } = $props();
  let server = $derived(source.trustedServer);

  async function save(): Promise<void> {
    const [{ id, name }, chosen] = [source, server.trim()];
    onclose();
    await call('sources.trustServer', { id, server: chosen });
    toast(`Changed the receiving server of ${name}.`);
  }
</script>

<Dialog title="Receiving server" {onclose} onsubmit={() => attempt(save)}>
  <p>
    Anyone can write “this sender is genuine” into a message, so Lurelight believes only the server
    that delivered it. It works out which one that is, but you can name it for this source.
  </p>
  <TextField
    label="Server name"
    placeholder="mx.example.com"
    hint="The first word of its Authentication-Results header. Leave it empty to have it worked out."
    bind:value={server}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>
