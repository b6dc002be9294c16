import { isUtf8 } from 'node:buffer';

const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

/** Mail often names no character set, or one that does not exist; mail clients then read it this way. */
export function decodeText(bytes: Uint8Array, charset = ''): string {
  return (decoderFor(charset) ?? decoderFor(isUtf8(bytes) ? 'utf-8' : 'cp1252')!).decode(bytes);
}

function decoderFor(charset: string): InstanceType<typeof TextDecoder> | undefined {
  if (charset === '' || /ascii/i.test(charset)) return undefined;
  try {
    if (!decoders.has(charset)) decoders.set(charset, new TextDecoder(charset));
    return decoders.get(charset);
  } catch {
    return undefined;
  }
}

export function decodeTransfer(body: Buffer, encoding: string, room?: Buffer): Buffer {
  if (/base64/i.test(encoding)) return decodeBase64(body.toString('latin1'));
  return /quoted-printable/i.test(encoding) ? decodeQuotedPrintable(body, room) : body;
}

/** Fresh memory for each body would cost more than decoding it. */
const textRoom = Buffer.allocUnsafeSlow(1 << 19);

export function decodeBody(body: Buffer, encoding: string, charset?: string): string {
  const room = body.length <= textRoom.length ? textRoom : undefined;
  return decodeText(decodeTransfer(body, encoding, room), charset);
}

function decodeBase64(encoded: string): Buffer {
  const padding = encoded.indexOf('=');
  if (padding < 0 || padding > encoded.length - 16) return Buffer.from(encoded, 'base64');
  // Some senders pad every line, and Node stops reading at the first padding.
  return Buffer.concat(encoded.split(/=+/).map((run) => Buffer.from(run, 'base64')));
}

const hexValues = Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** RFC 2045 §6.7, on bytes: the libraries' string-based decoders cost more than the rest of parsing. */
function decodeQuotedPrintable(
  body: Buffer,
  decoded: Buffer = Buffer.allocUnsafe(body.length),
): Buffer {
  const from = new DataView(body.buffer, body.byteOffset, body.length);
  const to = new DataView(decoded.buffer, decoded.byteOffset, decoded.length);
  let length = 0;
  for (let at = 0; at < body.length; at++) {
    // Four bytes at a time, while none of them is "=".
    for (; at + 4 < body.length; at += 4, length += 4) {
      const four = from.getInt32(at, true);
      const apart = four ^ 0x3d3d3d3d;
      if ((apart - 0x01010101) & ~apart & 0x80808080) break;
      to.setInt32(length, four, true);
    }
    const byte = body[at]!;
    if (byte !== 0x3d) {
      decoded[length++] = byte;
      continue;
    }
    const high = hexValues[body[at + 1] ?? 0]!;
    const low = hexValues[body[at + 2] ?? 0]!;
    if (high >= 0 && low >= 0) {
      decoded[length++] = high * 16 + low;
      at += 2;
      continue;
    }
    let next = at + 1;
    while (body[next] === 0x20 || body[next] === 0x09 || body[next] === 0x0d) next++;
    if (next >= body.length || body[next] === 0x0a) at = next;
    else decoded[length++] = byte;
  }
  return decoded.subarray(0, length);
}
