import type { Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import { openStream, type Chunks, type Input } from './input.ts';

export const inflateOptions = { chunkSize: 256 * 1024 };

/** Unlike a pipeline, gives everything that came out before a failure, and only then fails. */
export async function* transform<Output = Buffer>(
  chunks: Chunks,
  stream: Transform,
): AsyncGenerator<Output> {
  async function feed(): Promise<void> {
    for await (const chunk of chunks) {
      await new Promise((resolve) =>
        stream.once('close', resolve).write(chunk, () => resolve(stream.off('close', resolve))),
      );
      if (stream.destroyed) return;
    }
    stream.end();
  }
  const feeding = feed().catch((error: Error) => stream.destroy(error));
  try {
    yield* stream;
  } catch (error) {
    for (let output; (output = stream.read()) !== null;) yield output;
    throw error;
  } finally {
    await feeding;
  }
}

async function* toUtf8(input: Input, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of input.chunks()) {
    yield Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

const gzip = '1f8b';
const encodings: Record<string, (input: Input) => AsyncGenerator<Buffer>> = {
  [gzip]: (input) => transform(input.chunks(), createGunzip(inflateOptions)),
  fffe: (input) => toUtf8(input, 'utf-16le'),
  feff: (input) => toUtf8(input, 'utf-16be'),
};

const signatureOf = ({ head }: Input): string => head.toString('hex', 0, 2);

export function isEncoded(input: Input): boolean {
  return signatureOf(input) in encodings;
}

/** Takes off gzip and UTF-16, which may wrap any format. Ending `streams` releases the file. */
export async function decode(input: Input, streams: AsyncGenerator<Buffer>[]): Promise<Input> {
  if (input.depth > limits.archiveDepth) {
    throw new UserError(`It lies within more than ${limits.archiveDepth} archives.`);
  }
  const stream = encodings[signatureOf(input)]?.(input);
  if (!stream) return input;
  streams.unshift(stream);
  const inner = await openStream(stream, input.name.replace(/\.gz$/i, ''), input);
  return decode({ ...inner, transcoded: signatureOf(input) !== gzip }, streams);
}
