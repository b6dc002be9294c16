import { join } from 'node:path';
import { app, Menu, nativeImage, Tray, type BrowserWindow } from 'electron';
import type { TrayReplies, trayRequests } from '../../contracts/api/tray.ts';
import type { Handlers } from '../../contracts/api/door.ts';
import type { Desktop } from '../desktop.ts';
import { readPreferences, savePreferences } from '../preferences.ts';
import { bringForward } from '../window.ts';

function createTray(window: BrowserWindow): Tray {
  const icon = nativeImage.createFromPath(join(app.getAppPath(), 'resources/icons/icon.png'));
  const tray = new Tray(icon.resize({ height: process.platform === 'darwin' ? 18 : 32 }));
  const open = (): void => bringForward(window);
  tray.setToolTip('Lurelight');
  tray.setContextMenu(
    Menu.buildFromTemplate([{ label: 'Open Lurelight', click: open }, { role: 'quit' }]),
  );
  return tray.on('click', open);
}

/** While the tray icon is shown, closing the window only hides it. */
export function trayHandlers({ window }: Desktop): Handlers<typeof trayRequests, TrayReplies> {
  let tray: Tray | null = null;
  function show(shown: boolean): void {
    tray?.destroy();
    tray = shown ? createTray(window) : null;
  }

  show(readPreferences().tray ?? false);
  app.on('before-quit', () => show(false));
  window.on('close', (event) => {
    if (!tray) return;
    event.preventDefault();
    window.hide();
  });

  return {
    'tray.show'({ shown }) {
      if (shown !== undefined) {
        show(shown);
        savePreferences({ tray: shown });
      }
      return tray !== null;
    },
  };
}
