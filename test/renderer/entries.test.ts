import { expect, test } from 'vitest';
import { readEntries } from '../../renderer/features/settings/entries.ts';

test.each([
  ['Ann@Example.com', ['ann@example.com']],
  ['"Lee, Ann" <ann@a.example>; Bo <bo@b.example>', ['ann@a.example', 'bo@b.example']],
  ['@a.example, b.example c.example', ['a.example', 'b.example', 'c.example']],
  ['https://www.a.example/about', ['a.example']],
  ['bücher.example', ['xn--bcher-kva.example']],
])('reads %s', (typed, entries) => {
  expect(readEntries(typed, 'address or domain')).toEqual(entries);
});

test('names what it cannot read', () => {
  expect(() => readEntries('Ann', 'address or domain')).toThrow(
    '“Ann” is not an address or domain.',
  );
  expect(() => readEntries('ann@gmail.com', 'domain')).toThrow('is not a domain');
  expect(() => readEntries('a.example', 'address')).toThrow('is not an address');
});
