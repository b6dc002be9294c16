import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import type { Command } from '../../electron/contracts/api/desktop.ts';
import { sandboxArguments } from '../../scripts/electron-runtime.ts';

export const appRoot = join(import.meta.dirname, '../..');

export interface Runtime {
  electron: string;
  env: Record<string, string>;
}

export interface LaunchOptions {
  /** Paths to scan, or `--db FILE`. */
  args?: string[];
  /** A data folder that outlives the app; by default a new one, deleted on closing. */
  home?: string;
  env?: Record<string, string>;
}

export interface App {
  electron: ElectronApplication;
  page: Page;
  home: string;
  /** Uncaught errors and console errors of the page, such as a policy violation. */
  errors: string[];
  /** Clicks an item of the native menu. */
  menu(command: Command): Promise<void>;
  /** Clicks a page in the sidebar. */
  go(title: string): Promise<void>;
  /** Makes the native open and save dialogs, which no test can click, return these paths. */
  choose(...paths: string[]): Promise<void>;
  close(): Promise<void>;
}

/** Starts the built app in real Electron. */
export async function launch(runtime: Runtime, options: LaunchOptions = {}): Promise<App> {
  const home = options.home ?? mkdtempSync(join(tmpdir(), 'lurelight-window-'));
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env as Record<string, string>;
  const electron = await _electron.launch({
    executablePath: runtime.electron,
    args: [appRoot, ...sandboxArguments, '--lang=en-GB', ...(options.args ?? [])],
    env: { ...inherited, ...runtime.env, LURELIGHT_HOME: home, ...options.env },
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(60_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const sidebar = page.getByRole('navigation');
  await sidebar.waitFor();

  return {
    electron,
    page,
    home,
    errors,
    menu: (command) =>
      electron.evaluate(
        ({ Menu }, id) => void Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
        command,
      ),
    go: (title) => sidebar.getByRole('listitem').getByRole('button', { name: title }).click(),
    choose: (...paths) =>
      electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0]! });
      }, paths),
    async close() {
      await electron.close();
      if (!options.home) rmSync(home, { recursive: true, force: true });
    },
  };
}
