import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { describeWith } from './suite.ts';

const hasKeyring = [
  ['gnome-keyring-daemon', '--version'],
  ['dbus-daemon', '--version'],
  ['dbus-send', '--help'],
].every(([program, flag]) => !spawnSync(program!, [flag!]).error);

export function describeWithKeyring(name: string, suite: () => void): void {
  describeWith(!hasKeyring && 'GNOME Keyring (apt install gnome-keyring dbus)', name, suite);
}

/** A real Secret Service on a bus of its own, so that the user's keyring is never touched. */
export async function startKeyring() {
  const home = mkdtempSync(join(tmpdir(), 'lurelight-keys-'));
  const address = `unix:path=${home}/bus`;
  writeFileSync(
    join(home, 'bus.conf'),
    `<busconfig><type>session</type><listen>${address}</listen><policy context="default">
     <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  );
  const bus = spawn('dbus-daemon', [`--config-file=${home}/bus.conf`, '--print-address']);
  await once(bus.stdout, 'data');

  const reach = { DBUS_SESSION_BUS_ADDRESS: address, LURELIGHT_KEY_STORE: '' };
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, ...reach };
  const options = ['--foreground', '--unlock', '--components=secrets'];
  const daemon = spawn('gnome-keyring-daemon', options, {
    env,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  daemon.stdin.end('test');

  function items(): number {
    const search =
      '--session --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets org.freedesktop.Secret.Service.SearchItems dict:string:string:service,Lurelight';
    const { status, stdout } = spawnSync('dbus-send', search.split(' '), { env, encoding: 'utf8' });
    if (status !== 0) throw new Error('The keyring is not answering.');
    return stdout.split('object path').length - 1;
  }
  await vi.waitFor(items, 30_000);

  return {
    /** The environment that leads a process to this keyring. */
    reach,
    items,
    async stop() {
      for (const child of [daemon, bus]) if (child.kill('SIGKILL')) await once(child, 'exit');
      rmSync(home, { recursive: true, force: true });
    },
  };
}
