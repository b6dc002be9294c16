import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { KeyStore } from '../../../electron/sources/imap/key-store.ts';
import { describeWithKeyring, startKeyring } from '../../support/imap/keyring.ts';

afterEach(() => void vi.unstubAllEnvs());

it('keeps a secret in memory only where there is no key store', async () => {
  vi.stubEnv('LURELIGHT_KEY_STORE', 'memory');
  const store = new KeyStore();

  expect(await store.write('a', { password: 'p' })).toBe('memory');
  expect(await store.read('a')).toEqual({ password: 'p' });
  expect(await new KeyStore().read('a')).toBeNull();
  await store.delete('a', false);
  expect(await store.read('a')).toBeNull();
  await expect(store.delete('a', true)).rejects.toThrow('could not be deleted');
});

describeWithKeyring('the system’s key store', () => {
  let keyring: Awaited<ReturnType<typeof startKeyring>>;
  beforeAll(async () => void (keyring = await startKeyring()));
  afterAll(() => keyring.stop());

  it('keeps, replaces and deletes a secret of any length', async () => {
    for (const [name, value] of Object.entries(keyring.reach)) vi.stubEnv(name, value);
    const long = { refreshToken: 'x'.repeat(3000), clientSecret: '' };

    expect(await new KeyStore().write('a', long)).toBe('system');
    expect(await new KeyStore().read('a')).toEqual(long);
    await new KeyStore().write('a', { password: 'pässword' });
    expect(await new KeyStore().read('a')).toEqual({ password: 'pässword' });
    expect(keyring.items()).toBe(1);
    await new KeyStore().delete('a', true);
    expect(keyring.items()).toBe(0);
  });
});
