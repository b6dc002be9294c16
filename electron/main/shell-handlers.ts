import { basename } from 'node:path';
import { clipboard, dialog, nativeTheme, shell, type OpenDialogOptions } from 'electron';
import type { ShellReplies, shellRequests } from '../contracts/api/desktop.ts';
import type { Handlers } from '../contracts/api/door.ts';
import type { Desktop } from './desktop.ts';
import { savePreferences } from './preferences.ts';

const dialogProperties = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} satisfies Record<string, OpenDialogOptions['properties']>;

export function shellHandlers(desktop: Desktop): Handlers<typeof shellRequests, ShellReplies> {
  const { window, chosenPaths } = desktop;
  return {
    'shell.ready': () => desktop.pageIsListening(),

    async 'shell.chooseToOpen'({ title, choose, fileTypes }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters: fileTypes,
        properties: dialogProperties[choose],
      });
      chosenPaths.add(filePaths, { destination: choose === 'folder' });
      return filePaths;
    },

    async 'shell.chooseToSave'({ title, name, fileTypes }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        defaultPath: basename(name),
        filters: fileTypes,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return null;
      chosenPaths.add([filePath], { destination: true });
      return filePath;
    },

    'shell.theme'({ theme }) {
      if (theme) {
        nativeTheme.themeSource = theme;
        savePreferences({ theme });
      }
      return nativeTheme.themeSource;
    },

    'shell.copy': ({ text }) => clipboard.writeText(text),
    async 'shell.revealData'() {
      // The engine knows of an open case, but cannot answer when its database is damaged.
      const data = await desktop.engine.call('data.describe', {}).catch(() => null);
      shell.showItemInFolder(data?.path ?? desktop.database);
    },
  };
}
