import { Notification } from 'electron';
import type { Arrival } from '../../contracts/api/accounts.ts';
import type { Desktop } from '../desktop.ts';
import { bringForward } from '../window.ts';
import { describeArrivals } from './notification-text.ts';

/** A notification that is collected no longer answers a click. */
const showing = new Set<Notification>();

export function notifyOfPhishing(desktop: Desktop, account: string, messages: Arrival[]): void {
  if (!Notification.isSupported()) return;
  const notification = new Notification(describeArrivals(account, messages));
  showing.add(notification);
  notification.on('close', () => showing.delete(notification));
  notification.on('click', () => {
    bringForward(desktop.window);
    desktop.send({ type: 'show-message', sha256: messages[0]!.sha256 });
  });
  notification.show();
}
