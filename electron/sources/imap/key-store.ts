import type { AsyncEntry } from '@napi-rs/keyring';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import type { Secret } from './login.ts';

/** Windows keeps 2,560 bytes of UTF-16 an entry, which is less than some refresh tokens. */
const partLength = 1200;

async function entry(key: string, part: number): Promise<AsyncEntry> {
  if (process.env.LURELIGHT_KEY_STORE === 'memory') throw new Error('it is turned off');
  const { AsyncEntry } = await import('@napi-rs/keyring');
  // Left to choose, the library falls back on the kernel's keyring, which a restart empties.
  return new AsyncEntry('Lurelight', `${key}/${part}`, { linux: { store: 'secret-service' } });
}

async function deleteParts(key: string, first: number): Promise<void> {
  let part = first;
  while (await (await entry(key, part)).deleteCredential()) part++;
}

/** Secrets in the operating system's key store or, where that fails, in memory only. */
export class KeyStore {
  readonly #memory = new Map<string, Secret>();

  /** Says where the secret went. */
  async write(key: string, secret: Secret): Promise<'system' | 'memory'> {
    this.#memory.set(key, secret);
    const text = JSON.stringify(secret);
    const parts = Math.ceil(text.length / partLength);
    try {
      for (let part = 0; part < parts; part++) {
        const start = part * partLength;
        await (await entry(key, part)).setPassword(text.slice(start, start + partLength));
      }
      await deleteParts(key, parts);
    } catch {
      return 'memory';
    }
    // The command line may renew a token while the window is open, so the store is asked each time.
    this.#memory.delete(key);
    return 'system';
  }

  async read(key: string): Promise<Secret | null> {
    const remembered = this.#memory.get(key);
    if (remembered) return remembered;
    try {
      let text = '';
      for (let part = 0; ; part++) {
        const piece = await (await entry(key, part)).getPassword();
        if (!piece) return JSON.parse(text) as Secret;
        text += piece;
      }
    } catch {
      return null;
    }
  }

  /** `inSystem` says that it was once written there, so that failing to delete it matters. */
  async delete(key: string, inSystem: boolean): Promise<void> {
    this.#memory.delete(key);
    try {
      await deleteParts(key, 0);
    } catch (error) {
      if (!inSystem) return;
      throw new UserError(
        `The secret could not be deleted from the system’s key store (${errorMessage(error)}). Unlock the store, or delete its Lurelight entries “${key}” yourself, then try again.`,
      );
    }
  }
}
