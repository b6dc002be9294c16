import libmime from 'libmime';
import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import type { Header } from '../../contracts/message.ts';
import { decodeText } from './decode.ts';

const headerName = /^[!-9;-~]{1,200}[ \t]*:/;

/** Splits an entity at its first blank line. Junk lines are skipped, so the headers below them still count. */
export function splitEntity(entity: Buffer): { headers: Header[]; body: Buffer } {
  let end = 0;
  let bodyStart = entity.length;
  while (end < entity.length) {
    const lineEnd = entity.indexOf(0x0a, end);
    if (lineEnd === end || (lineEnd === end + 1 && entity[end] === 0x0d)) {
      bodyStart = lineEnd + 1;
      break;
    }
    end = lineEnd < 0 ? entity.length : lineEnd + 1;
    if (end > limits.headerBytes) {
      throw new UserError(`Its headers are larger than ${limits.headerBytes / 2 ** 20} MB.`);
    }
  }

  const headers: Header[] = [];
  let current: Header | undefined;
  let junk = 0;
  for (const line of decodeText(entity.subarray(0, end)).split('\n')) {
    if (current && (line[0] === ' ' || line[0] === '\t')) {
      current.value += (current.value ? ' ' : '') + line.trim();
      continue;
    }
    current = headerName.test(line) ? splitHeader(line) : undefined;
    if (current) headers.push(current);
    else if (line) junk++;
  }
  // With no blank line to end the headers, the other lines may be the body, and must still be read.
  const unseparated = junk > 0 && (headers.length === 0 || bodyStart >= entity.length);
  return { headers, body: unseparated ? withoutHeaders(entity) : entity.subarray(bodyStart) };
}

function splitHeader(line: string): Header {
  const colon = line.indexOf(':');
  return {
    name: line.slice(0, colon).trimEnd().toLowerCase(),
    value: line.slice(colon + 1).trim(),
  };
}

function withoutHeaders(entity: Buffer): Buffer {
  let start = 0;
  for (const line of entity.toString('latin1', 0, limits.headerBytes).split('\n')) {
    if (!headerName.test(line) && (start === 0 || !/^[ \t]/.test(line))) break;
    start += line.length + 1;
  }
  return entity.subarray(start);
}

export function decodeWords(value: string): string {
  return (value.includes('=?') ? libmime.decodeWords(value) : value).replace(/[\r\n\t]+/g, ' ');
}
