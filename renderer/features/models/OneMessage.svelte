<script lang="ts">
  import type { ModelInfo } from '../../../electron/contracts/api/models.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Opinions from './Opinions.svelte';

  const { models }: { models: ModelInfo[] } = $props();
  let content = $state('');
  let sms = $state(false);
  let asked = $state.raw<{ models: ModelInfo[]; message: { content: string; sms: boolean } }>();
</script>

<Card title="On one message" description="Paste a mail, a text message or a link. Nothing is kept.">
  <textarea class="control" rows="5" aria-label="Message to compare on" bind:value={content}
  ></textarea>
  <div class="row">
    <div class="grow"><Choice label="It is a text message" bind:checked={sms} /></div>
    <Button
      variant="primary"
      disabled={!content.trim() || models.length === 0}
      onclick={() => (asked = { models, message: { content, sms } })}
    >
      Compare
    </Button>
  </div>
  {#if asked}<Opinions {...asked} />{/if}
</Card>

<style>
  textarea {
    resize: vertical;
  }
</style>
