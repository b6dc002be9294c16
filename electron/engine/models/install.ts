import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { openPack, type Manifest } from '../../classify/index.ts';
import type { InstallProgress } from '../../contracts/api/models.ts';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { modelsFolder } from '../paths.ts';
import { copyChecked, download, matches } from './download.ts';
import { holdsPack, installedModelsFolder, isPackName, partialPath } from './folders.ts';

export interface InstallOptions {
  /** A file or folder that has the large files, for a machine with no network. */
  from?: string;
  signal?: AbortSignal;
  onProgress?: (progress: InstallProgress) => void;
}

/** The shipped pack comes first, so that installing again takes up a newer release's. */
function findSource(nameOrFolder: string): string {
  const named = isPackName(nameOrFolder)
    ? [modelsFolder, installedModelsFolder()].map((folder) => join(folder, nameOrFolder))
    : [];
  const source = [...named, resolve(nameOrFolder)].find(holdsPack);
  if (source) return source;
  throw new UserError(`There is no model named ${nameOrFolder}. "lurelight models" lists them.`);
}

async function findIn(from: string, model: string, file: string): Promise<string> {
  const found = await stat(from).catch(() => null);
  if (!found) throw new UserError(`${from}: There is no such file or folder.`);
  if (found.isFile()) return from;
  const path = [join(from, model, file), join(from, file)].find((one) => existsSync(one));
  if (!path) throw new UserError(`${from}: The folder holds no ${file}.`);
  return path;
}

async function placeFiles(
  source: string,
  target: string,
  { files }: Manifest,
  { from, signal, onProgress }: InstallOptions,
): Promise<void> {
  const name = basename(target);
  // Large files first: until they are whole, an earlier installation stays as it was.
  const entries = Object.entries(files).sort(([, a], [, b]) => b.bytes - a.bytes);
  const totalBytes = entries.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  for (const [file, expected] of entries) {
    const [own, path] = [join(source, file), join(target, file)];
    const transfer = {
      signal,
      onProgress: (bytes: number) => onProgress?.({ name, bytes: done + bytes, totalBytes }),
    };
    if (await matches(path, expected)) transfer.onProgress(expected.bytes);
    else if (!expected.url || (own !== path && existsSync(own))) {
      await copyChecked(own, path, expected, transfer);
    } else if (from) await copyChecked(await findIn(from, name, file), path, expected, transfer);
    else await download(expected.url, path, expected, transfer);
    done += expected.bytes;
  }
}

/** Puts a whole copy of a pack in the data folder, and gives the name that it now answers to. */
export async function installPack(nameOrFolder: string, options: InstallOptions): Promise<string> {
  const source = findSource(nameOrFolder);
  const name = basename(source);
  if (!isPackName(name) || name === 'auto') {
    throw new UserError(`A model cannot be named "${name}". Rename its folder.`);
  }
  const { manifest } = await openPack(source);
  const target = join(installedModelsFolder(), name);
  try {
    await mkdir(target, { recursive: true });
    await placeFiles(source, target, manifest, options);
    // The manifest comes last, since it is what makes the folder a pack.
    const installed = join(target, 'manifest.json');
    await copyFile(join(source, 'manifest.json'), partialPath(installed));
    await rename(partialPath(installed), installed);
  } catch (error) {
    if (error instanceof UserError || options.signal?.aborted) throw error;
    throw new UserError(`The model ${name} could not be installed: ${errorMessage(error)}.`);
  }
  return name;
}

export async function removePack(name: string): Promise<void> {
  const folder = join(installedModelsFolder(), name);
  if (!isPackName(name) || !existsSync(folder)) {
    throw new UserError(`No model named ${name} has been installed.`);
  }
  await rm(folder, { recursive: true });
}
