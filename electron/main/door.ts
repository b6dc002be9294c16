import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { desktopRequests } from '../contracts/api/desktop.ts';
import { requestSchemas, type RequestName } from '../contracts/api/index.ts';
import { channels } from '../contracts/bridge.ts';
import { UserError } from '../contracts/errors.ts';
import { appOrigin } from './app-protocol.ts';
import { desktopHandlers } from './desktop-handlers.ts';
import type { Desktop } from './desktop.ts';
import { outcomeOf } from './engine-messages.ts';

const schemas = new Map<unknown, v.GenericSchema>(
  Object.entries({ ...requestSchemas, ...desktopRequests }),
);

/** The only way from the page to anything else. Checks the sender, the input and its paths. */
export function openDoor(desktop: Desktop): void {
  const handlers = new Map<string, (input: never) => unknown>(
    Object.entries(desktopHandlers(desktop)),
  );

  function answer({ senderFrame }: IpcMainInvokeEvent, name: string, given: unknown): unknown {
    if (senderFrame !== desktop.window.webContents.mainFrame || senderFrame.origin !== appOrigin) {
      throw new UserError('Only Lurelight’s own window may make requests.');
    }
    const schema = schemas.get(name);
    if (!schema) throw new UserError('There is no such request.');
    const input = v.parse(schema, given) as never;
    desktop.chosenPaths.check(name, input);
    const handler = handlers.get(name);
    return handler ? handler(input) : desktop.engine.call(name as RequestName, given as never);
  }

  ipcMain.handle(channels.request, (event, name: string, input: unknown) =>
    outcomeOf(() => answer(event, name, input)),
  );
}
