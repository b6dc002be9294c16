<!-- @component The body's text, or an attachment's. -->
<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import LinkedText from './LinkedText.svelte';
  import LongText from './LongText.svelte';
  import type { Marks } from './marks.ts';

  const { view, marks, attachment }: { view: MessageView; marks: Marks; attachment?: number } =
    $props();
  const text = $derived(attachment === undefined ? view.body : view.attachments[attachment]!.text);
  const textMarks = $derived(
    marks.inText(text, attachment === undefined ? 'body' : 'attachment', attachment),
  );
  const links = $derived(
    [...view.links.entries()].filter(([, link]) => link.attachment === attachment),
  );
</script>

<LongText length={text.shown.length}>
  {#snippet children(end)}
    <LinkedText text={text.shown} span={{ start: 0, end }} {links} {textMarks} {marks} />
  {/snippet}
</LongText>
