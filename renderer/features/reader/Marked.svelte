<!-- @component Text from mail, with its highlights. -->
<script lang="ts">
  import type { Span } from '../../../electron/contracts/text.ts';
  import { defuse } from '../../ui/format.ts';
  import { cut, type Mark } from './marks.ts';

  const { text, marks, span }: { text: string; marks: Mark[]; span?: Span } = $props();
  const segments = $derived(cut(text, span ?? { start: 0, end: text.length }, marks));
</script>

{#each segments as segment}{#if segment.marks.length > 0}<mark
      class={segment.marks.map(({ kind }) => kind)}
      data-kind={segment.marks[0]!.kind}
      data-reasons={segment.marks.flatMap(({ reason }) => reason ?? []).join(' ')}
      title={[...new Set(segment.marks.map(({ note }) => defuse(note)))].join('\n')}
    >
      {defuse(segment.text)}
    </mark>{:else}{defuse(segment.text)}{/if}{/each}
