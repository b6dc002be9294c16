import { once } from 'node:events';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

const shipped = join(import.meta.dirname, '../../models/cnn');

export type Fault = 'cut' | 'stall' | 'no-ranges' | 'corrupt' | 'endless' | 'forbidden';

/** A loopback stand-in for a model hub. It holds the weights of the shipped CNN behind a redirect. */
export async function startHub() {
  const weights = await readFile(join(shipped, 'weights.bin'));
  const half = Math.floor(weights.length / 2);
  /** One fault is used up by each request. */
  const faults: Fault[] = [];
  const ranges: (string | undefined)[] = [];

  const server = createServer((request, response) => {
    if (request.url !== '/store') return void response.writeHead(302, { location: '/store' }).end();
    const fault = faults.shift();
    ranges.push(request.headers.range);
    if (fault === 'forbidden') return void response.writeHead(403).end();
    const from = fault === 'no-ranges' ? 0 : Number(/\d+/.exec(request.headers.range ?? '') ?? 0);
    response.statusCode = from > 0 ? 206 : 200;
    if (fault === 'cut') response.write(weights.subarray(from, half), () => response.socket?.end());
    else if (fault === 'stall') response.write(weights.subarray(from, half));
    else if (fault === 'endless') response.write(Buffer.concat([weights, weights]));
    else response.end(fault === 'corrupt' ? weights.toReversed() : weights.subarray(from));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    host,
    weights,
    faults,
    ranges,
    /** Writes a pack that is whole but for the weights, which it names on this hub. */
    async writePack(folder: string) {
      await mkdir(folder, { recursive: true });
      await cp(shipped, folder, { recursive: true });
      await rm(join(folder, 'weights.bin'));
      const manifest = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
      manifest.title = 'Remote CNN';
      manifest.files['weights.bin'].url = `http://${host}/weights.bin`;
      await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type Hub = Awaited<ReturnType<typeof startHub>>;
