import { extract } from 'tar-stream';
import { pipeInto } from '../encodings.ts';
import type { ArchiveEntry } from '../format.ts';
import { openStream, type Input } from '../input.ts';

export async function* readEntries(input: Input): AsyncGenerator<ArchiveEntry> {
  for await (const entry of pipeInto(input.chunks(), extract())) {
    const chunks = (entry as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
    const name = entry.header.name.replace(/^\.\//, '');
    if (entry.header.type === 'file') {
      yield { name, open: () => openStream({ [Symbol.asyncIterator]: () => chunks }, name, input) };
    }
    // The next entry comes only once this one has been read to its end.
    while (!(await chunks.next()).done);
  }
}
