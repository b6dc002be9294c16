<script lang="ts">
  const { label, fraction }: { label: string; fraction: number } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(fraction * 100)}>
  <span style:width="{fraction * 100}%"></span>
</div>

<style>
  div {
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  span {
    display: block;
    height: 100%;
    background: var(--accent);
    forced-color-adjust: none;
  }
</style>
