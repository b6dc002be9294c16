import * as v from 'valibot';
import { pdfRequests, type PdfReplies } from './exports.ts';
import { trayRequests, type TrayReplies } from './tray.ts';
import type { EngineEvent, Replies, requestSchemas } from './index.ts';

export const themes = ['system', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

const fileTypes = v.optional(
  v.array(v.strictObject({ name: v.string(), extensions: v.array(v.string()) })),
  [],
);

export const shellRequests = {
  /** The window is listening: paths given at launch may now be sent. */
  'shell.ready': v.strictObject({}),
  'shell.chooseToOpen': v.strictObject({
    title: v.string(),
    choose: v.picklist(['file', 'files', 'folder']),
    fileTypes,
  }),
  'shell.chooseToSave': v.strictObject({ title: v.string(), name: v.string(), fileTypes }),
  /** Sets the theme if one is given. */
  'shell.theme': v.strictObject({ theme: v.optional(v.picklist(themes)) }),
  'shell.copy': v.strictObject({ text: v.string() }),
  'shell.revealData': v.strictObject({}),
};

export interface ShellReplies {
  'shell.ready': void;
  /** Empty if the user cancelled. */
  'shell.chooseToOpen': string[];
  'shell.chooseToSave': string | null;
  'shell.theme': Theme;
  'shell.copy': void;
  'shell.revealData': void;
}

/** Every request that the main process answers itself, because it needs Electron. */
export const desktopRequests = {
  ...shellRequests,
  ...trayRequests,
  ...pdfRequests,
};

export interface DesktopReplies extends ShellReplies, TrayReplies, PdfReplies {}

/** What a native menu item asks of the window. */
export type Command =
  | 'open-files'
  | 'open-folder'
  | 'open-sample'
  | 'new-case'
  | 'open-case'
  | 'export'
  | 'undo'
  | 'search'
  | 'show-overview'
  | 'show-messages'
  | 'show-check'
  | 'show-sources'
  | 'show-settings'
  | 'show-shortcuts';

export type WindowEvent =
  | EngineEvent
  | { type: 'command'; command: Command }
  | { type: 'open-paths'; paths: string[] }
  | { type: 'open-case'; path: string }
  | { type: 'show-message'; sha256: string }
  | { type: 'engine-crashed' };

type WindowSchemas = typeof requestSchemas & typeof desktopRequests;
export type WindowRequestName = keyof WindowSchemas;
export type WindowInput<Name extends WindowRequestName> = v.InferInput<WindowSchemas[Name]>;
export interface WindowReplies extends Replies, DesktopReplies {}
