import { app, type Session, type WebContents } from 'electron';

const localSchemes = new Set(['lurelight:', 'data:', 'devtools:']);

function lockSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  // The spellchecker downloads a dictionary for each of its languages, even while it is off.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, respond) => {
    respond({ cancel: !localSchemes.has(url.slice(0, url.indexOf(':') + 1)) });
  });
  session.on('will-download', (event) => event.preventDefault());
}

function lockContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
}

/**
 * Cuts every present and future page off from the network, navigation and devices. Mail servers are
 * reached by the engine's own sockets, never by Chromium. Must run before the app is ready.
 */
export function lockDown(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_, contents) => lockContents(contents));
}
