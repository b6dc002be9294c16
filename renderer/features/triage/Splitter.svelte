<script lang="ts">
  let { width = $bindable() }: { width: number } = $props();
  const [narrowest, widest] = [300, 720];

  function resize(by: number): void {
    width = Math.round(Math.min(Math.max(width + by, narrowest), widest));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator with a value is a control) -->
<div
  role="separator"
  aria-label="Width of the list"
  aria-orientation="vertical"
  aria-valuenow={width}
  aria-valuemin={narrowest}
  aria-valuemax={widest}
  tabindex="0"
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  onpointermove={({ currentTarget, pointerId, clientX }) => {
    const list = currentTarget.previousElementSibling!.getBoundingClientRect();
    if (currentTarget.hasPointerCapture(pointerId)) resize(clientX - list.left - width);
  }}
  onkeydown={({ key }) => resize({ ArrowLeft: -20, ArrowRight: 20 }[key] ?? 0)}
></div>

<style>
  div {
    position: relative;
    z-index: 1;
    flex: none;
    width: 1px;
    background: var(--line);
    outline-offset: 0;
    cursor: col-resize;
    user-select: none;
  }
  div::after {
    content: '';
    position: absolute;
    inset: 0 -6px 0 0;
  }
  div:hover {
    background: var(--accent);
  }
</style>
