import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import lock from '../../package-lock.json' with { type: 'json' };
import { root } from '../build/bundle.ts';
import { onnxRuntime } from './libraries.ts';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  homepage?: string;
}

/** Development dependencies that are copied or compiled into what is shipped. */
const shippedFromDevelopment = [
  ...onnxRuntime,
  '@fontsource-variable/inter',
  '@lucide/svelte',
  'esm-env',
  'svelte',
];

const compiledIn = `Some of the libraries below are builds of other projects, which keep their own terms:

- better-sqlite3: SQLite (public domain)
- libarchive-wasm: libarchive (BSD-2-Clause), https://libarchive.org
- onnxruntime-node: see ThirdPartyNotices.txt at https://github.com/microsoft/onnxruntime
- zxing-wasm: ZXing-C++ (Apache-2.0)`;

const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8').trim();

function section(title: string, text: string): string {
  return `${'='.repeat(100)}\n${title}\n${'='.repeat(100)}\n\n${text}\n\n`;
}

function librarySection(folder: string): string {
  const { name, version, license, author, homepage } = JSON.parse(
    read(folder, 'package.json'),
  ) as Manifest;
  const texts = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /licen[cs]e|notice|copying/i.test(entry.name))
    .map((entry) => read(folder, entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence.`);
  const named = typeof author === 'object' ? author.name : author;
  const holder = name.startsWith('onnxruntime-')
    ? 'Microsoft Corporation'
    : (named ?? `the authors of ${name}`);
  // Some packages name the MIT licence without enclosing it. Ours is the same text.
  const terms =
    license === 'MIT'
      ? read('LICENSE').replace(/^Copyright.*$/m, `Copyright (c) ${holder}`)
      : `By ${holder}, under the ${license} licence. ${homepage ?? ''}`;
  return section(`${name} ${version} (${license ?? 'see below'})`, texts.join('\n\n') || terms);
}

/** The terms of every library, list and model in a package. */
export function thirdPartyLicences(): string {
  const libraries = Object.entries(lock.packages)
    .filter(([folder, entry]) => folder !== '' && !('dev' in entry || 'devOptional' in entry))
    .map(([folder]) => folder)
    .concat(shippedFromDevelopment.map((name) => `node_modules/${name}`))
    .filter((folder) => existsSync(join(root, folder)));
  const cards = globSync('models/*/README.md', { cwd: root }).sort();
  return [
    'Lurelight includes the work below. In the desktop app, the terms of Electron and Chromium are in\n',
    'LICENSE.electron.txt and LICENSES.chromium.html.\n\n',
    section('Domain and brand lists', read('resources/lists/README.md')),
    section('Compiled code', compiledIn),
    ...cards.map((card) => section(`Model: ${dirname(card)}`, read(card))),
    ...[...new Set(libraries)].sort().map(librarySection),
  ].join('');
}
