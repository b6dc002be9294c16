import { pipeline, Readable } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import { chunkBytes, openStream, type Input } from './input.ts';

function gunzip(input: Input): AsyncIterable<Buffer> {
  const unpacker = createGunzip({ chunkSize: chunkBytes / 4, flush: constants.Z_SYNC_FLUSH });
  return pipeline(Readable.from(input.chunks(), { objectMode: false }), unpacker, () => {});
}

async function* toUtf8(input: Input, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of input.chunks())
    yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

const encodings: Record<string, (input: Input) => AsyncIterable<Buffer>> = {
  '1f8b': gunzip,
  fffe: (input) => toUtf8(input, 'utf-16le'),
  feff: (input) => toUtf8(input, 'utf-16be'),
};

/** Takes off gzip and UTF-16, which may wrap any format. Closing `streams` releases the file. */
export async function decode(input: Input, streams: AsyncIterator<Buffer>[]): Promise<Input> {
  if (input.depth > limits.archiveDepth) {
    throw new UserError(`It lies within more than ${limits.archiveDepth} archives.`);
  }
  const decoder = encodings[input.head.toString('hex', 0, 2)];
  if (!decoder) return input;
  const iterator = decoder(input)[Symbol.asyncIterator]();
  streams.push(iterator);
  const name = input.name.replace(/\.gz$/i, '');
  return decode(await openStream({ [Symbol.asyncIterator]: () => iterator }, name, input), streams);
}
