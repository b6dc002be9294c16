import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface LaunchArguments {
  paths: string[];
  database: string | undefined;
}

/** `[--db FILE] [PATH…]`, among Chromium's own switches. Unpackaged, the first path is the app's. */
export function readLaunchArguments(argv: string[], packaged: boolean): LaunchArguments {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { db: { type: 'string' } },
    strict: false,
  });
  return {
    paths: positionals.slice(packaged ? 0 : 1).map((path) => resolve(path)),
    database: typeof values.db === 'string' ? resolve(values.db) : undefined,
  };
}
