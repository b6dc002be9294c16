<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value | undefined;
    options: readonly { value: Value; label: string }[];
  }
  let { label, value = $bindable(), options }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        {name}
        checked={value === option.value}
        onchange={() => (value = option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--neutral-soft);
  }
  label {
    position: relative;
    flex: auto;
    padding: 3px 10px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    text-align: center;
    white-space: nowrap;
  }
  label:hover {
    color: var(--text);
  }
  label:has(:checked) {
    background: light-dark(#ffffff, #3b444e);
    box-shadow: 0 1px 2px #00000024;
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 1px solid;
    }
  }
</style>
