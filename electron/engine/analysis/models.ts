import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../../contracts/errors.ts';
import type { Channel } from '../../contracts/message.ts';
import type { Hardware } from '../../contracts/model.ts';
import { findNamedPack, isPackName } from '../models/folders.ts';
import { modelsFolder } from '../paths.ts';

/** The packs that read one channel's messages, as folders. */
export interface Cascade {
  first: string;
  /** Reads the messages that the first leaves in doubt. */
  second: string | null;
  /** Whether cues count too. A published method's score is reported as it is. */
  weighed: boolean;
  hardware: Hardware;
}

export type ModelChoice = Record<Channel, Cascade>;

function findPack(nameOrFolder: string): string {
  const named = isPackName(nameOrFolder) ? findNamedPack(nameOrFolder) : undefined;
  if (named) return named;
  if (existsSync(nameOrFolder)) return resolve(nameOrFolder);
  throw new UserError(`There is no model named ${nameOrFolder}. "lurelight models" lists them.`);
}

/** `model` is `auto`, the name of a pack, or a pack's folder. */
export function chooseModels(model: string, hardware: Hardware): ModelChoice {
  if (model !== 'auto') {
    const only = { first: findPack(model), second: null, weighed: false, hardware };
    return { mail: only, sms: only };
  }
  const shipped = (name: string): string => join(modelsFolder, name);
  const mail = {
    first: shipped('auto-fast'),
    second: findNamedPack('auto-careful') ?? null,
    weighed: true,
    hardware,
  };
  const sms = findNamedPack('sms');
  return { mail, sms: sms ? { ...mail, first: sms, second: null } : mail };
}
