import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fileChecksum } from '../../classify/pack.ts';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { partialPath } from './folders.ts';

export interface Expected {
  bytes: number;
  sha256: string;
}

export interface Transfer {
  signal?: AbortSignal;
  /** Given the bytes that the file has so far. */
  onProgress: (bytes: number) => void;
}

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.size ?? 0;
}

export async function matches(path: string, { bytes, sha256 }: Expected): Promise<boolean> {
  return (await sizeOf(path)) === bytes && (await fileChecksum(path)) === sha256;
}

/** Stops at the first byte too many, so that no server can fill the disk. */
async function receive(
  chunks: AsyncIterable<Uint8Array>,
  path: string,
  { from, most }: { from: number; most: number },
  { signal, onProgress }: Transfer,
): Promise<void> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    let bytes = from;
    for await (const chunk of chunks) {
      yield chunk;
      bytes += chunk.length;
      if (bytes > most) return;
      onProgress(bytes);
    }
  }
  await pipeline(counted, createWriteStream(path, { flags: from > 0 ? 'a' : 'w' }), { signal });
}

async function accept(path: string, expected: Expected, origin: string): Promise<void> {
  if (await matches(partialPath(path), expected)) return rename(partialPath(path), path);
  await rm(partialPath(path), { force: true });
  throw new UserError(`${origin} does not match the model's checksum, and was not installed.`);
}

export async function copyChecked(
  source: string,
  path: string,
  expected: Expected,
  transfer: Transfer,
): Promise<void> {
  const chunks = createReadStream(source, { highWaterMark: 1 << 22 });
  await receive(chunks, partialPath(path), { from: 0, most: expected.bytes }, transfer);
  await accept(path, expected, source);
}

async function fetchRest(
  url: string,
  partial: string,
  { bytes }: Expected,
  transfer: Transfer,
): Promise<void> {
  const held = await sizeOf(partial);
  if (held >= bytes) return;
  // Ranges count the bytes as sent, so they must not be compressed.
  const headers = { 'accept-encoding': 'identity', ...(held > 0 && { range: `bytes=${held}-` }) };
  const response = await fetch(url, { headers, signal: transfer.signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  const from = response.status === 206 ? held : 0;
  await receive(response.body, partial, { from, most: bytes }, transfer);
  if ((await sizeOf(partial)) < bytes) throw new Error('the file ended early');
}

/** Goes on from what an earlier try left. */
export async function download(
  url: string,
  path: string,
  expected: Expected,
  transfer: Transfer,
): Promise<void> {
  const { host } = new URL(url);
  try {
    await fetchRest(url, partialPath(path), expected, transfer);
  } catch (error) {
    transfer.signal?.throwIfAborted();
    const cause = errorMessage((error as Error).cause ?? error) || errorMessage(error);
    throw new UserError(
      `The download from ${host} failed: ${cause}. Install the model again to resume, or install it from a folder.`,
    );
  }
  await accept(path, expected, `The file from ${host}`);
}
