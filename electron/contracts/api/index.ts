import type { InferInput } from 'valibot';
import { accountRequests, type AccountEvent, type AccountReplies } from './accounts.ts';
import { caseRequests, workspaceRequests, type CaseReplies } from './cases.ts';
import { evaluationRequests, type EvaluationReplies } from './evaluation.ts';
import { exportRequests, type ExportReplies } from './exports.ts';
import { learningRequests, type LearningReplies } from './learning.ts';
import { messageRequests, type MessageReplies } from './messages.ts';
import { modelRequests, type InstallProgress, type ModelReplies } from './models.ts';
import { scanRequests, type ScanProgress, type ScanReplies } from './scans.ts';
import { settingsRequests, type SettingsReplies } from './settings.ts';

/** Every request that the engine answers, with the schema of its input. */
export const requestSchemas = {
  ...scanRequests,
  ...accountRequests,
  ...messageRequests,
  ...learningRequests,
  ...settingsRequests,
  ...modelRequests,
  ...exportRequests,
  ...evaluationRequests,
  ...caseRequests,
  ...workspaceRequests,
};

export interface Replies
  extends
    ScanReplies,
    CaseReplies,
    AccountReplies,
    ExportReplies,
    EvaluationReplies,
    MessageReplies,
    ModelReplies,
    SettingsReplies,
    LearningReplies {}

export type RequestName = keyof typeof requestSchemas;
export type RequestInput<Name extends RequestName> = InferInput<(typeof requestSchemas)[Name]>;
export type Call = <Name extends RequestName>(
  name: Name,
  input: RequestInput<Name>,
) => Promise<Replies[Name]>;

export type EngineEvent =
  | AccountEvent
  /** Null when no scan is running. */
  | { type: 'progress'; progress: ScanProgress | null }
  | { type: 'install-progress'; progress: InstallProgress }
  /** Of verifying a case or relocating its source, from 0 to 1. */
  | { type: 'case-progress'; fraction: number }
  /** Stored messages or their verdicts have changed. */
  | { type: 'changed' };
