import * as v from 'valibot';
import type { Highlight } from '../cue.ts';
import type { Judgement } from '../judgement.ts';
import { sha256Schema } from './fields.ts';
import { settingsSchema } from './settings.ts';

/** A name alone: only the command line may point at a pack's folder. */
const name = v.pipe(v.string(), v.regex(/^[\w-]+$/));

export const modelRequests = {
  'models.list': v.strictObject({}),
  /** Loads a model, and says what it runs on. */
  'models.provider': v.strictObject({ name, hardware: settingsSchema.entries.hardware }),
  /** Downloads the model's large files, or takes them from the file or folder at `path`. */
  'models.install': v.strictObject({ name, path: v.optional(v.string()) }),
  /** What has arrived is kept, and the next installation goes on from it. */
  'models.pause': v.strictObject({ name }),
  'models.remove': v.strictObject({ name }),
  /** Runs one model on a stored or a pasted message, with no mailbox context. */
  'models.try': v.strictObject({
    name,
    message: v.union([
      v.strictObject({ sha256: sha256Schema }),
      v.strictObject({ content: v.string(), sms: v.boolean() }),
    ]),
  }),
};

export interface ModelReplies {
  'models.list': ModelInfo[];
  'models.provider': Provider;
  'models.install': 'installed' | 'paused';
  'models.pause': void;
  'models.remove': void;
  'models.try': Opinion;
}

export interface ModelInfo {
  name: string;
  title: string;
  summary: string;
  state: 'ready' | 'not-installed' | 'damaged';
  /** Why it is damaged. */
  problem: string;
  /** When installed. */
  bytes: number;
  /** What an installation would still fetch, and from which host. */
  download: { bytes: number; host: string } | null;
  /** It has files in the data folder, which removing it frees. */
  removable: boolean;
}

export interface Provider {
  /** An ONNX Runtime execution provider, such as `cpu` or `cuda`. */
  provider: string;
  /** Why no accelerator is in use; empty if one is, or if none was tried. */
  fallbackReason: string;
}

export interface InstallProgress {
  name: string;
  bytes: number;
  totalBytes: number;
}

export interface Opinion {
  judgement: Judgement;
  /** The words that drove the model's score. */
  highlights: Highlight[];
}
