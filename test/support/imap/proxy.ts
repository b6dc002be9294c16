import { once } from 'node:events';
import net, { type AddressInfo, type Socket } from 'node:net';
import tls from 'node:tls';
import type { Dovecot } from './dovecot.ts';

export interface Proxy {
  port: number;
  /** Drops every connection. */
  cut(): void;
  /** Leaves the open connections up but silent, as sleep does. */
  freeze(): void;
  stop(): Promise<void>;
}

async function serve(server: net.Server, sockets: Set<Socket>): Promise<Proxy> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    port: (server.address() as AddressInfo).port,
    cut,
    freeze: () => sockets.forEach((socket) => socket.removeAllListeners('data')),
    async stop() {
      cut();
      await once(server.close(), 'close');
    },
  };
}

function pair(client: Socket, upstream: Socket, sockets: Set<Socket>, delay = 0): void {
  for (const [socket, other] of [
    [client, upstream],
    [upstream, client],
  ] as const) {
    sockets.add(socket);
    socket.setNoDelay().on('error', () => other.destroy());
    socket.on('close', () => {
      sockets.delete(socket);
      setTimeout(() => other.end(), delay);
    });
  }
}

/** Passes encrypted traffic on, late. */
export function startDelayingProxy(port: number, roundTripMilliseconds: number): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const delay = roundTripMilliseconds / 2;
  const server = net.createServer((client) => {
    const upstream = net.connect(port, '127.0.0.1');
    pair(client, upstream, sockets, delay);
    client.on('data', (chunk) => setTimeout(() => upstream.write(chunk), delay));
    upstream.on('data', (chunk) => setTimeout(() => client.write(chunk), delay));
  });
  return serve(server, sockets);
}

/** What to do with a command: send other words on, answer in the server's place, or hang up. */
export type Treatment = { send: string } | { answer: string } | 'cut' | undefined;

export interface Meddling {
  /** Gets the command without its tag. An answer's last line gets the tag. */
  onCommand?: (command: string) => Treatment;
  /** Gets one line of the server's; null cuts the connection there. */
  onLine?: (line: string) => string | null;
}

export interface MeddlingProxy extends Proxy, Meddling {
  /** Every command seen, without its tag. */
  commands: string[];
  /** The UID of each message body that was passed on, whole or not. */
  bodies: number[];
}

function eachLine(socket: Socket, handle: (line: string) => void): void {
  let rest = '';
  socket.setEncoding('latin1').on('data', (chunk: string) => {
    const lines = (rest + chunk).split('\r\n');
    rest = lines.pop()!;
    for (const line of lines) handle(line);
  });
}

/** Reads the traffic with the server's own key, to record it and to act out other servers' faults. */
export async function startMeddlingProxy(dovecot: Dovecot): Promise<MeddlingProxy> {
  const sockets = new Set<Socket>();
  const server = tls.createServer(dovecot.tls, (client) => {
    const upstream = tls.connect({ host: '127.0.0.1', port: dovecot.port, ca: dovecot.tls.cert });
    pair(client, upstream, sockets);
    const reply = (line: string): unknown =>
      client.writable && client.write(`${line}\r\n`, 'latin1');

    eachLine(client, (line) => {
      const [, tag, command] = /^(\S+) (.*)$/.exec(line) ?? [];
      if (command) proxy.commands.push(command);
      const treatment = command ? proxy.onCommand?.(command) : undefined;
      if (treatment === 'cut') client.destroy();
      else if (treatment && 'answer' in treatment)
        reply(treatment.answer.replace(/.*$/, `${tag} $&`));
      else upstream.write(`${treatment ? `${tag} ${treatment.send}` : line}\r\n`, 'latin1');
    });
    eachLine(upstream, (line) => {
      if (!client.writable) return;
      const changed = proxy.onLine ? proxy.onLine(line) : line;
      if (changed === null) return void client.end();
      const uid = /^\* \d+ FETCH \(UID (\d+) .*BODY\[\]/.exec(line)?.[1];
      if (uid) proxy.bodies.push(Number(uid));
      reply(changed);
    });
  });
  const proxy: MeddlingProxy = { ...(await serve(server, sockets)), commands: [], bodies: [] };
  return proxy;
}
