import type { Component } from 'svelte';
import type { Filter, OpenedMessage } from '../../electron/contracts/api/messages.ts';
import QuarantineButton from '../features/accounts/QuarantineButton.svelte';
import NotesTab from '../features/cases/NotesTab.svelte';
import ExportButton from '../features/export/ExportButton.svelte';
import ModelsTab from '../features/models/ModelsTab.svelte';

export interface SelectionProps {
  filter: Filter;
  /** How many messages the filter matches. */
  count: number;
  /** The filter is the list's own, and no selection from it. */
  wholeList?: boolean;
}

/** Buttons that act on the open message or on several selected ones. */
export const selectionActions: Component<SelectionProps>[] = [QuarantineButton, ExportButton];

/** Icon buttons above the list, which act on everything that it shows. */
export const listActions: Component<SelectionProps>[] = [ExportButton];

/** Further tabs of the message view. Each loads only when it is chosen. */
export const messageTabs: { title: string; component: Component<{ message: OpenedMessage }> }[] = [
  { title: 'Models', component: ModelsTab },
];

/** Those that it has only while a case is open. */
export const caseTabs: typeof messageTabs = [{ title: 'Notes', component: NotesTab }];
