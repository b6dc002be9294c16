import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { WindowEvent } from '../contracts/api/desktop.ts';
import { channels, type Bridge } from '../contracts/bridge.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke(channels.request, name, input),
  onEvent(listener) {
    ipcRenderer.on(channels.event, (_, event: WindowEvent) => listener(event));
  },
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('lurelight', bridge);
