import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import { openStream, type Input } from './input.ts';

export const inflateOptions = { chunkSize: 256 * 1024 };

/** Failures reach the caller through the stream that is returned. */
export function pipeInto<Sink extends Transform | NodeJS.WritableStream>(
  chunks: ReturnType<Input['chunks']>,
  sink: Sink,
): Sink {
  pipeline(Readable.from(chunks, { objectMode: false }), sink, () => {});
  return sink;
}

async function* gunzip(input: Input): AsyncGenerator<Buffer> {
  yield* pipeInto(input.chunks(), createGunzip(inflateOptions));
}

async function* toUtf8(input: Input, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of input.chunks()) {
    yield Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

const encodings: Record<string, (input: Input) => AsyncGenerator<Buffer>> = {
  '1f8b': gunzip,
  fffe: (input) => toUtf8(input, 'utf-16le'),
  feff: (input) => toUtf8(input, 'utf-16be'),
};

/** Takes off gzip and UTF-16, which may wrap any format. Ending `streams` releases the file. */
export async function decode(input: Input, streams: AsyncGenerator<Buffer>[]): Promise<Input> {
  if (input.depth > limits.archiveDepth) {
    throw new UserError(`It lies within more than ${limits.archiveDepth} archives.`);
  }
  const stream = encodings[input.head.toString('hex', 0, 2)]?.(input);
  if (!stream) return input;
  streams.unshift(stream);
  return decode(await openStream(stream, input.name.replace(/\.gz$/i, ''), input), streams);
}
