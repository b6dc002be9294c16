import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen, type Rectangle } from 'electron';
import { appOrigin } from './app-protocol.ts';
import { readPreferences, savePreferences } from './preferences.ts';

/** False once the screen that showed these bounds has been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  const middle = bounds.x + bounds.width / 2;
  return middle > x && middle < x + width && bounds.y >= y && bounds.y < y + height;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

export function openWindow(): BrowserWindow {
  const { theme = 'system', bounds, maximised } = readPreferences();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    width: 1360,
    height: 860,
    ...(bounds && isOnScreen(bounds) ? bounds : {}),
    minWidth: 900,
    minHeight: 560,
    title: 'Lurelight',
    icon: join(app.getAppPath(), 'resources/icons/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14181c' : '#f6f7f8',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
      devTools: !app.isPackaged,
    },
  });
  if (maximised) window.maximize();
  window.on('close', () => {
    savePreferences({ bounds: window.getNormalBounds(), maximised: window.isMaximized() });
  });
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
  void window.loadURL(`${appOrigin}/index.html`);
  return window;
}
