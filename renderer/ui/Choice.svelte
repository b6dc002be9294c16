<!-- @component A checkbox or radio button, with its label and an optional hint. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    checked: boolean;
  }
  let { label, hint, checked = $bindable(), type = 'checkbox', ...rest }: Props = $props();
  const id = $props.id();
</script>

<div>
  <input
    {id}
    {type}
    {checked}
    aria-describedby={hint && `${id}-hint`}
    onchange={(event) => (checked = event.currentTarget.checked)}
    {...rest}
  />
  <label for={id}>{label}</label>
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 8px;
  }
  input {
    width: 15px;
    height: 15px;
    margin: 0;
  }
  p {
    grid-column: 2;
  }
</style>
