import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../contracts/api/desktop.ts';

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

export function installMenu(run: (command: Command) => void): void {
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => run(command),
  });
  const settings = item('Settings…', 'show-settings', 'CmdOrCtrl+,');

  const application: Item = {
    label: app.name,
    submenu: [
      { role: 'about' },
      settings,
      separator,
      { role: 'hide' },
      { role: 'hideOthers' },
      separator,
      { role: 'quit' },
    ],
  };
  const file: Item[] = [
    item('Open Mail Files…', 'open-files', 'CmdOrCtrl+O'),
    item('Open Folder…', 'open-folder', 'CmdOrCtrl+Shift+O'),
    item('Open the Sample Mailbox', 'open-sample'),
    separator,
    item('New Case…', 'new-case'),
    item('Open Case…', 'open-case'),
    separator,
    item('Export…', 'export', 'CmdOrCtrl+E'),
    separator,
    ...(isMac ? [{ role: 'close' } as const] : [settings, { role: 'quit' } as const]),
  ];
  const edit: Item[] = [
    { role: 'undo' },
    { role: 'redo' },
    item('Undo Last Decision', 'undo'),
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    separator,
    item('Search Mail', 'search', 'CmdOrCtrl+F'),
  ];
  const view: Item[] = [
    item('Overview', 'show-overview', 'CmdOrCtrl+1'),
    item('Messages', 'show-messages', 'CmdOrCtrl+2'),
    item('Check a Message', 'show-check', 'CmdOrCtrl+3'),
    item('Sources', 'show-sources', 'CmdOrCtrl+4'),
    separator,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    separator,
    { role: 'togglefullscreen' },
    { role: 'toggleDevTools', visible: !app.isPackaged },
  ];
  const help: Item[] = [
    item('Keyboard Shortcuts', 'show-shortcuts', 'CmdOrCtrl+/'),
    { role: 'about', visible: !isMac },
  ];

  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [application] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...(isMac ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', role: 'help', submenu: help },
    ]),
  );
}
