<script lang="ts" generics="Value extends string | number">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: Value;
    hint?: string;
  }
  let { label, value = $bindable(), hint, ...rest }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(link)}<input class="control" bind:value {...link} {...rest} />{/snippet}
</Field>
