import { pipeline, Readable } from 'node:stream';
import { extract } from 'tar-stream';
import type { ArchiveEntry } from '../format.ts';
import { openStream, type Input } from '../input.ts';

export async function* readEntries(input: Input): AsyncGenerator<ArchiveEntry> {
  const entries = extract();
  // A failure reaches the loop through `entries`.
  pipeline(Readable.from(input.chunks(), { objectMode: false }), entries, () => {});
  for await (const entry of entries) {
    const chunks = (entry as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
    const name = entry.header.name.replace(/^\.\//, '');
    if (entry.header.type === 'file') {
      yield { name, open: () => openStream({ [Symbol.asyncIterator]: () => chunks }, name, input) };
    }
    // The next entry comes only once this one has been read to its end.
    while (!(await chunks.next()).done);
  }
}
