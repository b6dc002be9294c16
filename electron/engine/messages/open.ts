import type { ExplainedMessage, OpenedMessage } from '../../contracts/api/messages.ts';
import { unreadable } from '../../judge/index.ts';
import { readAnalysis } from '../../store/analyses.ts';
import { findDecision } from '../../store/decisions.ts';
import { readBriefRecord, readLocations } from '../../store/records.ts';
import { explain } from '../analysis/view.ts';
import type { Core } from '../core.ts';
import { currentContext } from '../judging/context.ts';
import { findStored, readingOf, tryReadBytes } from './stored.ts';

function unexplained(problem: string, judgement = unreadable(problem)): ExplainedMessage {
  return { judgement, modelHighlights: [], gaps: [problem], view: null, problem };
}

/** A message whose file has gone still opens, with its stored verdict and no view. */
export async function openMessage(
  core: Core,
  sha256: string,
  { glance = false } = {},
): Promise<OpenedMessage> {
  const entry = findStored(core, sha256);
  const { id } = entry;
  const { row, judgement, gaps } = readBriefRecord(core.db, id)!;
  const analysis = readAnalysis(core.db, id);
  const stored = {
    row,
    summary: analysis?.summary ?? null,
    locations: readLocations(core.db, id),
    originalVerdict: findDecision(core.db, sha256)?.originalVerdict ?? judgement.verdict,
  };
  if (!analysis) return { ...stored, ...unexplained(gaps.join(' '), judgement) };

  const input = { ...readingOf(entry), analysis, glance, sensitivity: core.settings().sensitivity };
  const original = await tryReadBytes(core, sha256);
  const pool = glance ? core.viewer : core.inspector;
  const outcome = 'bytes' in original ? await pool.run('view', original.bytes, input) : original;
  return 'value' in outcome
    ? { ...stored, ...explain(analysis, judgement, outcome.value) }
    : { ...stored, ...explain(analysis, judgement, null), problem: outcome.problem };
}

/** Judges as a scan would, with the user's lists and history, and stores nothing. */
export async function checkMessage(
  core: Core,
  content: string | Uint8Array,
  sms: boolean,
): Promise<ExplainedMessage> {
  const { readSpecimen } = await import('./specimen.ts');
  const { bytes, ...reading } = await readSpecimen(content, sms);
  const input = {
    ...reading,
    cascade: core.models()[reading.channel],
    sensitivity: core.settings().sensitivity,
  };
  const [outcome, judge] = await Promise.all([
    core.viewer.run('analyseAndView', bytes, input),
    currentContext(core).then((context) => context.prepare()),
  ]);
  if ('problem' in outcome) return unexplained(outcome.problem);
  const { analysis, view } = outcome.value;
  return explain(analysis, judge(analysis), view);
}
