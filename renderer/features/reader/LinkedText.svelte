<!-- @component A span of highlighted text, with each link's destination after its words. -->
<script lang="ts">
  import type { Link } from '../../../electron/contracts/message.ts';
  import type { Span } from '../../../electron/contracts/text.ts';
  import Destination from './Destination.svelte';
  import Marked from './Marked.svelte';
  import type { Mark, Marks } from './marks.ts';

  interface Props {
    text: string;
    span: Span;
    /** With their indices in the message. */
    links: [number, Link][];
    textMarks: Mark[];
    marks: Marks;
  }
  const { text, span, links, textMarks, marks }: Props = $props();
  const ending = $derived(
    links
      .filter(([, link]) => link.span.end > span.start && link.span.end <= span.end)
      .sort(([, a], [, b]) => a.span.end - b.span.end),
  );
  const after = (position: number): number => ending[position]?.[1].span.end ?? span.start;
</script>

<!-- prettier-ignore -->
{#each ending as [index, link], position (index)}<Marked {text} marks={textMarks}
    span={{ start: after(position - 1), end: link.span.end }}
  /><Destination {link} {index} {marks} />{/each}<Marked
  {text}
  marks={textMarks}
  span={{ start: after(ending.length - 1), end: span.end }}
/>
