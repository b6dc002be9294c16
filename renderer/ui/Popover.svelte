<!-- @component A button that opens a floating panel. Escape or a click outside closes it. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends Pick<ComponentProps<typeof Button>, 'icon' | 'variant' | 'label'> {
    text?: string;
    /** Holds only `MenuItem`s, and closes when one is chosen. */
    menu?: boolean;
    children: Snippet;
  }
  const { text, menu = false, children, ...button }: Props = $props();
  const id = $props.id();
  let panel: HTMLElement;

  function moveFocus(step: number): void {
    const items = [...panel.querySelectorAll<HTMLElement>('[role=menuitem]:enabled')];
    const index = items.findIndex((item) => item === document.activeElement);
    items.at((index + step) % items.length)?.focus();
  }

  const menuBehaviour = {
    role: 'menu',
    onclick: () => panel.hidePopover(),
    ontoggle: (event: ToggleEvent) => event.newState === 'open' && moveFocus(1),
    onkeydown(event: KeyboardEvent): void {
      if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      event.preventDefault();
      moveFocus(event.key === 'ArrowDown' ? 1 : -1);
    },
  };
</script>

{#snippet caption()}{text}{/snippet}

<Button
  popovertarget={id}
  aria-haspopup={menu ? 'menu' : 'dialog'}
  children={text ? caption : undefined}
  {...button}
/>
<div
  {id}
  popover="auto"
  class={{ menu }}
  aria-label={text ?? button.label}
  bind:this={panel}
  {...menu ? menuBehaviour : { role: 'dialog' }}
>
  {@render children()}
</div>

<style>
  div {
    inset: auto;
    margin: 4px 0;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-inline flip-block;
  }
  .menu {
    width: max-content;
    min-width: 200px;
    max-width: 380px;
    padding: 5px;
  }
</style>
