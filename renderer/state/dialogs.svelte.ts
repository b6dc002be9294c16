import type { Component } from 'svelte';

export interface DialogProps {
  onclose: () => void;
}

interface OpenDialog {
  component: Component<DialogProps>;
  props: DialogProps;
}

export const dialogs = new (class {
  open = $state.raw<OpenDialog[]>([]);
})();

/** Shows a component built on `Dialog` from anywhere, giving it the `onclose` that removes it. */
export function openDialog<Props extends DialogProps>(
  component: Component<Props>,
  props: Omit<Props, 'onclose'>,
): void {
  if (dialogs.open.some((dialog) => dialog.component === component)) return;
  const onclose = (): void => {
    dialogs.open = dialogs.open.filter((other) => other !== dialog);
  };
  const dialog = { component, props: { ...props, onclose } } as unknown as OpenDialog;
  dialogs.open = [...dialogs.open, dialog];
}
