import { expect, test } from 'vitest';
import { isPrivateAddress } from '../../electron/contracts/network.ts';

test.each([
  ['10.1.2.3', true],
  ['[::1]', true],
  ['0:0:0:0:0:0:0:1', true],
  ['::ffff:a00:1', true],
  ['2002:a05:6a10::1', true],
  ['172.32.0.1', false],
  ['2002:c000:204::1', false],
  ['999.1.1.1', false],
])('whether %s is private: %s', (address, isPrivate) => {
  expect(isPrivateAddress(address)).toBe(isPrivate);
});
