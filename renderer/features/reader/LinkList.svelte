<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import type { Link } from '../../../electron/contracts/message.ts';
  import { defuse } from '../../ui/format.ts';
  import Marked from './Marked.svelte';
  import type { Mark, Marks } from './marks.ts';

  const { view, links, marks }: { view: MessageView; links: [number, Link][]; marks: Marks } =
    $props();
  const longestShown = 2000;

  function describe({ origin, span, attachment }: Link): string {
    const file = view.attachments[attachment ?? -1];
    const words = (file?.text ?? view.body).shown.slice(span.start, span.end).trim().slice(0, 120);
    const what = {
      qr: 'QR code',
      form: 'Form',
      text: 'Written address',
      anchor: words ? `“${words}”` : 'Picture or empty link',
    }[origin];
    return defuse(file ? `${what} in ${file.name || 'a picture'}` : what);
  }

  function targetMarks({ target }: Link, index: number): Mark[] {
    return marks
      .at('link', index)
      .map((mark) => (mark.end > mark.start ? mark : { ...mark, start: 0, end: target.length }));
  }
</script>

<ul class="plain-list stack">
  {#each links as [index, link] (index)}
    <li>
      <p>{describe(link)}</p>
      <p class="mono" dir="ltr">
        <Marked text={link.target.slice(0, longestShown)} marks={targetMarks(link, index)} />
      </p>
      {#if link.via.length > 0}<p class="muted small">By way of {link.via.join(', then ')}</p>{/if}
      {#if link.onward}
        <p class="muted small">May forward to {defuse(link.onward.slice(0, longestShown))}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    overflow-wrap: anywhere;
  }
  p:first-child {
    font-weight: 500;
  }
</style>
