import * as v from 'valibot';

export const trayRequests = {
  /** Shows or hides the tray icon if told to, and says whether it is shown. */
  'tray.show': v.strictObject({ shown: v.optional(v.boolean()) }),
};

export interface TrayReplies {
  'tray.show': boolean;
}
