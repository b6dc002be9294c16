<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    hint?: string;
    disabled?: boolean;
  }
  let { label, value = $bindable(), options, hint, disabled }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(link)}
    <select class="control" bind:value {disabled} {...link}>
      {#each options as option (option.value)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
