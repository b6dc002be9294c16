function asctime(date: Date): string {
  const [weekday = '', day = '', month, year, time] = date.toUTCString().split(' ');
  return `${weekday.slice(0, 3)} ${month} ${day.replace(/^0/, ' ')} ${time} ${year}`;
}

/**
 * One message in mboxrd, the dialect whose quoting can be undone exactly. The format needs a line
 * end before the next separator, so a message that lacks one gains it.
 */
export function mboxEntry(bytes: Uint8Array, date: number | null): Buffer {
  const message = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  const quoted = message.replace(/^>*From /gm, '>$&');
  const separator = `From MAILER-DAEMON ${asctime(new Date(date ?? 0))}\n`;
  return Buffer.from(separator + quoted + (message.endsWith('\n') ? '\n' : '\n\n'), 'latin1');
}
