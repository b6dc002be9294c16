import { app } from 'electron';
import { caseExtension } from '../contracts/api/cases.ts';
import type { WindowEvent } from '../contracts/api/desktop.ts';
import { channels } from '../contracts/bridge.ts';
import { dataFolder, defaultDatabase } from '../engine/paths.ts';
import { serveAccounts } from './accounts/index.ts';
import { declareAppProtocol, serveAppProtocol } from './app-protocol.ts';
import { ChosenPaths } from './chosen-paths.ts';
import type { Desktop } from './desktop.ts';
import { openDoor } from './door.ts';
import { startEngineProcess } from './engine-process.ts';
import { readLaunchArguments } from './launch-arguments.ts';
import { lockDown } from './lockdown.ts';
import { installMenu } from './menu.ts';
import { bringForward, openWindow } from './window.ts';

const launch = readLaunchArguments(process.argv, app.isPackaged);
const chosenPaths = new ChosenPaths();
const waiting: WindowEvent[] = [];
let send = (event: WindowEvent): void => void waiting.push(event);

function openPaths(paths: string[]): void {
  const [path] = paths;
  if (paths.length === 1 && path?.endsWith(`.${caseExtension}`)) {
    chosenPaths.add(paths);
    send({ type: 'open-case', path });
  } else if (path) send({ type: 'open-paths', paths });
}

function start(): void {
  const database = launch.database ?? defaultDatabase();
  const engine = startEngineProcess(database);
  serveAppProtocol();
  installMenu((command) => send({ type: 'command', command }));
  const window = openWindow();

  const desktop: Desktop = {
    window,
    engine,
    database,
    chosenPaths,
    send: (event) => send(event),
    pageIsListening() {
      send = (event) => {
        if (!window.isDestroyed()) window.webContents.send(channels.event, event);
      };
      waiting.splice(0).forEach(send);
    },
  };
  openDoor(desktop);
  serveAccounts(desktop);
  engine.onEvent((event) => send(event));
  engine.onCrash(() => send({ type: 'engine-crashed' }));

  app.on('second-instance', () => bringForward(window));
  app.on('activate', () => bringForward(window));
  window.on('closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.close().finally(() => app.exit());
  });
}

app.setPath('userData', dataFolder());
if (app.requestSingleInstanceLock(launch.paths)) {
  lockDown();
  declareAppProtocol();
  openPaths(launch.paths);
  app.on('second-instance', (_event, _argv, _folder, paths) => openPaths(paths as string[]));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPaths([path]);
  });
  // Awaiting readiness at the top of the entry module would never resolve.
  void app.whenReady().then(start);
} else {
  app.quit();
}
