import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readLaunchArguments } from '../../electron/main/launch-arguments.ts';

test('tells paths from switches and from the app’s own folder', () => {
  const argv = ['electron', '--inspect=0', '/app', '--no-sandbox', 'a.mbox', '--db', 'x.db', 'b'];
  expect(readLaunchArguments(argv, false)).toEqual({
    paths: [resolve('a.mbox'), resolve('b')],
    database: resolve('x.db'),
  });
});

test('a file manager may give a URL', () => {
  const path = resolve('Fwd ü #1.eml');
  expect(readLaunchArguments(['lurelight', pathToFileURL(path).href], true).paths).toEqual([path]);
});

test('a packaged app takes every path', () => {
  expect(readLaunchArguments(['lurelight', 'a.eml'], true).paths).toEqual([resolve('a.eml')]);
});
