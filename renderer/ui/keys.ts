const typing = 'input:not([type=radio], [type=checkbox]), textarea, select';
const floating = 'dialog[open], [popover=auto]:popover-open';

/** A handler for single-key shortcuts, which yields to typing, dialogs and menu accelerators. */
export function onKeys(
  actions: Record<string, (event: KeyboardEvent) => unknown>,
): (event: KeyboardEvent) => void {
  return (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(typing)) return;
    if (document.querySelector(floating)) return;
    event.preventDefault();
    action(event);
  };
}
