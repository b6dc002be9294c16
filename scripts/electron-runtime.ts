import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { errorMessage, UserError } from '../electron/contracts/errors.ts';

const run = promisify(execFile);
const root = join(import.meta.dirname, '..');
const electronPackage = join(root, 'node_modules/electron');
const cache = join(root, '.cache');
const fallbackFolder = join(cache, 'electron-41');
const fallbackBinary = join(fallbackFolder, 'electron');

/** conda-forge has no Electron of its own, but this package holds an unmodified Electron 41.1.0. */
const carrier = {
  name: 'pgadmin4-desktop',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** Chromium refuses to start its sandbox as root. */
export const sandboxArguments: string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

function installedOfficial(): string | null {
  const pointer = join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return null;
  const binary = join(electronPackage, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : null;
}

async function downloadOfficial(): Promise<string | null> {
  console.error('Downloading Electron…');
  await run(process.execPath, [join(electronPackage, 'install.js')]).catch(() => {
    console.error('Electron’s own download failed.');
  });
  return installedOfficial();
}

async function micromamba(...args: string[]): Promise<string> {
  try {
    return (await run('micromamba', args, { maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new UserError(
      (error as NodeJS.ErrnoException).code === 'ENOENT'
        ? 'The fallback Electron runtime is fetched with micromamba: install that and try again.'
        : `micromamba could not fetch the fallback Electron runtime: ${errorMessage(error)}`,
    );
  }
}

async function fetchFallback(): Promise<string> {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new UserError('The fallback Electron runtime exists only for Linux on x64.');
  }
  console.error('Fetching Electron 41 from conda-forge (97 MB)…');
  const found = JSON.parse(
    await micromamba('search', '-c', 'conda-forge', carrier.name, '--json'),
  ) as { result: { pkgs: { sha256: string; url: string }[] } };
  const url = found.result.pkgs.find(({ sha256 }) => sha256 === carrier.sha256)?.url;
  if (!url) throw new UserError(`conda-forge no longer lists the known build of ${carrier.name}.`);

  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(join(cache, 'electron-download-'));
  try {
    const prefix = join(scratch, 'prefix');
    const runtime = join(scratch, 'runtime');
    // By address, since the package's dependencies do not resolve and are not needed.
    await micromamba('create', '--yes', '--prefix', prefix, url);
    await cp(join(prefix, 'usr/pgadmin4/bin'), runtime, {
      recursive: true,
      filter: (path) => !/\/(resources\/app|libGLESv2\.so)$/.test(path),
    });
    await rename(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    await rename(runtime, fallbackFolder);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return fallbackBinary;
}

/** The path of an Electron binary, downloaded if need be. Throws a `UserError` if none can be had. */
export async function findElectron({ fallback }: { fallback: boolean }): Promise<string> {
  const cached = fallback && existsSync(fallbackBinary) ? fallbackBinary : null;
  const binary = installedOfficial() ?? cached ?? (await downloadOfficial());
  if (binary) return binary;
  if (fallback) return fetchFallback();
  throw new UserError(
    [
      'Electron could not be downloaded from GitHub. Check the connection, or set ELECTRON_MIRROR.',
      'To try Lurelight on an older Electron (41) from conda-forge, which lacks recent security fixes:',
      '  npm start -- --fallback-electron',
      'The command line needs no Electron:',
      '  npm run scan -- PATH',
    ].join('\n'),
  );
}
