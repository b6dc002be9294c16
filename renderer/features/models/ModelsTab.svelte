<script lang="ts">
  import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
  import { queryModels } from './installs.svelte.ts';
  import Opinions from './Opinions.svelte';

  const { message }: { message: OpenedMessage } = $props();
  const models = queryModels();
  const isText = $derived(message.summary?.channel === 'sms');
  const ready = $derived(
    (models.value ?? []).filter(
      ({ name, state }) => state === 'ready' && (isText || name !== 'sms'),
    ),
  );
  const sha256 = $derived(message.row.sha256);
  const stored = $derived({ sha256 });
</script>

<div class="stack">
  <p class="muted">Each installed model on this message alone, without your lists and decisions.</p>
  <Opinions models={ready} message={stored} />
</div>
