import { createHash } from 'node:crypto';
import { open, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { errorMessage, UserError } from '../contracts/errors.ts';
import { manifestSchema, type Manifest } from './manifest.ts';

const manifestName = 'manifest.json';

/** A model as a folder: a manifest, and the files that it vouches for. */
export interface Pack {
  folder: string;
  manifest: Manifest;
  /** A hash of the manifest, and so of every file. */
  version: string;
}

export function damagedPack(folder: string, cause: string): UserError {
  return new UserError(`The model pack at ${folder} is damaged: ${cause}. Install it again.`);
}

/** Reads the manifest alone, which is cheap enough for listing packs. */
export async function openPack(folder: string): Promise<Pack> {
  const text = await readFile(join(folder, manifestName), 'utf8').catch((error: unknown) => {
    const absent = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    const cause = absent ? `it has no ${manifestName}` : errorMessage(error);
    throw new UserError(`No model pack can be read at ${folder}: ${cause}.`);
  });
  const version = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return { folder, manifest: parseManifest(folder, text), version };
}

function parseManifest(folder: string, text: string): Manifest {
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), manifestSchema), text);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === 'format' && typeof issue.input === 'number') {
    throw new UserError(`The model pack at ${folder} needs a newer version of Lurelight.`);
  }
  throw damagedPack(folder, `${manifestName} ${field ? `has no valid "${field}"` : 'is not JSON'}`);
}

/** The pack's settings, checked against what its kind expects. */
export function packSettings<Schema extends v.GenericSchema>(
  { folder, manifest }: Pack,
  schema: Schema,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, manifest.settings);
  if (result.success) return result.output;
  throw damagedPack(folder, `its setting "${v.getDotPath(result.issues[0])}" is not valid`);
}

/** Reads into one buffer again and again, as fresh memory costs more than the hashing. */
export async function fileChecksum(path: string): Promise<string> {
  const hash = createHash('sha256');
  const buffer = Buffer.allocUnsafeSlow(1 << 20);
  const file = await open(path);
  try {
    for (let length; (length = (await file.read(buffer)).bytesRead) > 0;)
      hash.update(buffer.subarray(0, length));
  } finally {
    await file.close();
  }
  return hash.digest('hex');
}

/** Throws unless every file is present and has the checksum that the manifest gives. */
export async function verifyPack({ folder, manifest }: Pack): Promise<void> {
  for (const [name, { bytes, sha256, url }] of Object.entries(manifest.files)) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => null);
    if (!found && url) {
      const command = `lurelight models install ${basename(folder)}`;
      throw new UserError(`The model ${manifest.name} is not installed yet. Run "${command}".`);
    }
    if (!found?.isFile()) throw damagedPack(folder, `${name} is missing`);
    if (found.size !== bytes || (await fileChecksum(path)) !== sha256) {
      throw damagedPack(folder, `${name} does not match its checksum`);
    }
  }
}

/** The path of a file that the manifest vouches for. */
export function packPath({ folder, manifest }: Pack, name: string): string {
  if (!Object.hasOwn(manifest.files, name)) throw damagedPack(folder, `${name} is not listed`);
  return join(folder, name);
}

export type PackDescription = Omit<Manifest, 'format' | 'files'> & {
  /** Files to fetch on installation, which need not be in the folder. */
  remoteFiles?: Manifest['files'];
};

/** Makes a folder a pack by writing the manifest for the named files in it. */
export async function sealPack(
  folder: string,
  names: string[],
  { remoteFiles, ...description }: PackDescription,
): Promise<void> {
  const files = { ...remoteFiles };
  for (const name of names) {
    const path = join(folder, name);
    files[name] = { bytes: (await stat(path)).size, sha256: await fileChecksum(path) };
  }
  const manifest = v.parse(manifestSchema, { format: 1, ...description, files });
  // Arrays of numbers stay on one line, or the known answers would bury the rest.
  const text = JSON.stringify(manifest, null, 2).replace(/\[\n[-\d.e,\s]+\]/g, (numbers) =>
    numbers.replace(/\s/g, ''),
  );
  await writeFile(join(folder, manifestName), `${text}\n`);
}
