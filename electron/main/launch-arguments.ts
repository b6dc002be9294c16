import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export interface LaunchArguments {
  paths: string[];
  database: string | undefined;
}

/** An AppImage's desktop entry asks for URLs. */
function toPath(argument: string): string {
  return argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(argument);
}

/** `[--db FILE] [PATH…]`, among Chromium's own switches. Unpackaged, the first path is the app's. */
export function readLaunchArguments(argv: string[], packaged: boolean): LaunchArguments {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { db: { type: 'string' } },
    strict: false,
  });
  return {
    paths: positionals.slice(packaged ? 0 : 1).map(toPath),
    database: typeof values.db === 'string' ? resolve(values.db) : undefined,
  };
}
