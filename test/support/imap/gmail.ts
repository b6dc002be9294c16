import type { MeddlingProxy } from './proxy.ts';

/**
 * Makes Dovecot speak enough of Gmail's dialect. A message's X-GM-MSGID is its size, so copies share
 * one and other test mail must differ in length.
 */
export function actAsGmail(proxy: MeddlingProxy, labels: (uid: number) => string = () => ''): void {
  proxy.onCommand = (command) => ({
    send: command
      .replace(/X-GM-MSGID "?(\d+)"?/, (_, id) => `LARGER ${id - 1} SMALLER ${Number(id) + 1}`)
      .replace(/ X-GM-(?:MSGID|LABELS)/g, ''),
  });
  proxy.onLine = (line) =>
    line
      .replace(/CAPABILITY IMAP4rev1/, '$& X-GM-EXT-1')
      .replace(
        /(UID (\d+).*RFC822\.SIZE (\d+))/,
        (_, fields, uid, size) =>
          `${fields} X-GM-MSGID ${size} X-GM-LABELS (${labels(Number(uid))})`,
      );
}
