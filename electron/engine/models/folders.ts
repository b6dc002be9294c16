import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, modelsFolder } from '../paths.ts';

export function installedModelsFolder(): string {
  return join(dataFolder(), 'models');
}

export function isPackName(text: string): boolean {
  return /^[\w-]+$/.test(text);
}

export function holdsPack(folder: string): boolean {
  return existsSync(join(folder, 'manifest.json'));
}

/** An installed pack wins over the shipped one, which may lack its large files. */
export function findNamedPack(name: string): string | undefined {
  return [join(installedModelsFolder(), name), join(modelsFolder, name)].find(holdsPack);
}

/** Where a file grows until it is whole and has the right checksum. */
export function partialPath(path: string): string {
  return `${path}.partial`;
}
