import type { InferInput } from 'valibot';
import { evaluationRequests, type EvaluationReplies } from './evaluation.ts';
import { exportRequests, type ExportReplies } from './exports.ts';
import { learningRequests, type LearningReplies } from './learning.ts';
import { messageRequests, type MessageReplies } from './messages.ts';
import { scanRequests, type ScanProgress, type ScanReplies } from './scans.ts';
import { settingsRequests, type SettingsReplies } from './settings.ts';

/** Every request that the engine answers, with the schema of its input. */
export const requestSchemas = {
  ...scanRequests,
  ...messageRequests,
  ...learningRequests,
  ...settingsRequests,
  ...exportRequests,
  ...evaluationRequests,
};

export interface Replies
  extends
    ScanReplies,
    ExportReplies,
    EvaluationReplies,
    MessageReplies,
    SettingsReplies,
    LearningReplies {}

export type RequestName = keyof typeof requestSchemas;
export type RequestInput<Name extends RequestName> = InferInput<(typeof requestSchemas)[Name]>;
export type Call = <Name extends RequestName>(
  name: Name,
  input: RequestInput<Name>,
) => Promise<Replies[Name]>;

export type EngineEvent =
  /** Null when no scan is running. */
  | { type: 'progress'; progress: ScanProgress | null }
  /** Stored messages or their verdicts have changed. */
  | { type: 'changed' };
