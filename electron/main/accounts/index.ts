import { app, powerMonitor, shell } from 'electron';
import type { Desktop } from '../desktop.ts';
import { notifyOfPhishing } from './notifications.ts';

/** The desktop's share of live accounts: watching, the browser for signing in, and notifications. */
export function serveAccounts(desktop: Desktop): void {
  const { engine } = desktop;
  // The window's own requests report an engine that will not start.
  const watch = (): void => void engine.call('accounts.watch', {}).catch(() => null);

  // Windows shows notifications only from the id that the installer gave the app's shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('org.lurelight.Lurelight');

  engine.onEvent((event) => {
    // The engine builds this address from its own list of services; neither mail nor the page can.
    if (event.type === 'sign-in') {
      shell.openExternal(event.url).catch(() => engine.call('accounts.cancelSignIn', {}));
    }
    if (event.type === 'new-phishing') notifyOfPhishing(desktop, event.account, event.messages);
  });
  engine.onCrash(watch);
  powerMonitor.on('resume', watch);
  watch();
}
