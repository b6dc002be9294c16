import type { BrowserWindow } from 'electron';
import type { WindowEvent } from '../contracts/api/desktop.ts';
import type { ChosenPaths } from './chosen-paths.ts';
import type { EngineProcess } from './engine-process.ts';

/** What the main process's request handlers work with. */
export interface Desktop {
  window: BrowserWindow;
  engine: EngineProcess;
  database: string;
  chosenPaths: ChosenPaths;
  /** Sends an event to the window, holding it until the page listens. */
  send(event: WindowEvent): void;
  pageIsListening(): void;
}
