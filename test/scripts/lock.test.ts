import { expect, test } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };

// Otherwise an npm too old for `allowScripts` runs node-gyp, which needs Python and a build tool.
// npm drops the field whenever it rewrites the lock file: put it back.
test('the lock file says that SQLite needs no build', () => {
  expect(lock.packages['node_modules/better-sqlite3']).toHaveProperty('gypfile', false);
});
