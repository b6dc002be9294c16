<script lang="ts">
  import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
  import CaseLog from './CaseLog.svelte';

  const { message }: { message: OpenedMessage } = $props();
</script>

<div class="stack"><CaseLog sha256={message.row.sha256} /></div>
