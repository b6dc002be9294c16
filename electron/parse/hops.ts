import type { Header, Hop } from '../contracts/message.ts';
import { allMatches } from '../contracts/strings.ts';

const ipAddress =
  /[[( ](?:ipv6:)?(\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4}:[\da-f]{0,4}:[\da-f:.]{1,35})[\])]/gi;

const longestHop = 2000;

export function readRoute(received: string): Omit<Hop, 'time'> {
  const value = received.slice(0, longestHop);
  const by = /(?:^|[\s)])by\s+([^\s;()]+)/i.exec(value);
  const origin = /^from\s/i.test(value) ? value.slice(0, by ? by.index + 1 : undefined) : '';
  return {
    from: /^from\s+([^\s;()]+)/i.exec(origin)?.[1]?.toLowerCase() ?? '',
    by: by?.[1]?.toLowerCase() ?? '',
    // The client names itself first; the address that the server saw comes after.
    ip: [...allMatches(origin.replace(/helo[= ]\S+/gi, ''), ipAddress)].at(-1)?.[1] ?? '',
  };
}

export function readHop(received: string): Hop {
  const value = received.slice(0, longestHop);
  return { ...readRoute(value), time: readDate(value.slice(value.lastIndexOf(';') + 1)) };
}

/** The servers that a message passed, oldest first. */
export function readHops(headers: Header[]): Hop[] {
  return headers
    .filter(({ name }) => name === 'received')
    .map(({ value }) => readHop(value))
    .reverse();
}

/** A date with no zone is read as UTC, so that it does not depend on the machine. */
export function readDate(value: string): number | null {
  const date = value.slice(0, 100).replace(/\(.*/, '').trim();
  if (!/\d:\d|\d{4}/.test(date)) return null;
  const zoned = /:\d\d(?:\.\d+)?\s*(?:[+-]\d\d:?\d\d|z)|\b(?:gmt|utc?|[ecmp][sd]t)\b/i.test(date);
  const time = Date.parse(
    zoned ? date : `${date.replace(/ [a-z]{1,5}$/i, '').replace(/(\d)T(\d)/, '$1 $2')} GMT`,
  );
  return Number.isNaN(time) ? null : time;
}
