import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from '../build/bundle.ts';

export const commandLineEntries: string[] = ['lurelight.js', 'worker.js'];

/** The built files that these entries load. dist/ also keeps chunks of recent earlier builds. */
export function modulesOf(entries: string[]): Set<string> {
  const modules = new Set(entries);
  for (const name of modules) {
    const code = readFileSync(join(dist, name), 'utf8');
    for (const [chunk] of code.matchAll(/(?<="\.\/)[\w.-]+\.chunk\.js(?=")/g)) modules.add(chunk);
  }
  return modules;
}
