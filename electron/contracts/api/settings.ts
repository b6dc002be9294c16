import * as v from 'valibot';
import { sensitivities, type Sensitivity } from '../judgement.ts';

const entries = v.array(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.nonEmpty()));

export const settingsSchema = v.strictObject({
  sensitivity: v.picklist(sensitivities),
  ownAddresses: entries,
  ownDomains: entries,
  keyPeople: v.array(v.strictObject({ name: v.string(), address: v.string() })),
  trusted: entries,
  blocked: entries,
  model: v.string(),
  hardware: v.picklist(['auto', 'cpu']),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const settingsRequests = {
  'settings.get': v.strictObject({}),
  'settings.sensitivityEffects': v.strictObject({}),
  /** Resolves when stored mail has been judged again; for another model, scanned again. */
  'settings.set': v.partial(settingsSchema),
  'data.describe': v.strictObject({}),
  /** Deletes every stored message, decision, account and setting. */
  'data.delete': v.strictObject({}),
};

export interface SettingsReplies {
  'settings.get': Settings;
  /** Measured shares of phishing caught and of good mail flagged. */
  'settings.sensitivityEffects': Partial<
    Record<Sensitivity, { caught: number; falseAlarms: number }>
  >;
  'settings.set': Settings;
  'data.describe': { path: string; bytes: number };
  'data.delete': void;
}
