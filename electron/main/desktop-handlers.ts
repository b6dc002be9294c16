import type { DesktopReplies, desktopRequests } from '../contracts/api/desktop.ts';
import type { Handlers } from '../contracts/api/door.ts';
import { trayHandlers } from './accounts/tray.ts';
import type { Desktop } from './desktop.ts';
import { pdfHandlers } from './pdf-handlers.ts';
import { shellHandlers } from './shell-handlers.ts';

export function desktopHandlers(
  desktop: Desktop,
): Handlers<typeof desktopRequests, DesktopReplies> {
  return {
    ...shellHandlers(desktop),
    ...trayHandlers(desktop),
    ...pdfHandlers(desktop),
  };
}
