import type { CaseReplies } from '../../contracts/api/cases.ts';
import type { Channel } from '../../contracts/message.ts';
import { saveMessage } from '../../store/analyses.ts';
import { saveBasis } from '../../store/cases/details.ts';
import { addToLog, countLoggedVerdicts } from '../../store/cases/log.ts';
import { findOutdatedEmbedded } from '../../store/cases/versions.ts';
import { readKept } from '../../store/kept.ts';
import { storedSources } from '../../store/sources.ts';
import { analysisVersions } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import { findStored, readingOf } from '../messages/stored.ts';
import { rescan } from '../scan/handlers.ts';
import { applyPolicy, catchUp } from './custody.ts';
import { appVersion, currentBasis } from './versions.ts';

/** Embedded mail needs no source, which a case that was handed over may well lack. */
async function reanalyseEmbedded(core: Core, versions: Record<Channel, string>): Promise<number> {
  const [models, { sensitivity }] = [core.models(), core.settings()];
  let analysed = 0;
  for (const sha256 of findOutdatedEmbedded(core.db, versions)) {
    const stored = findStored(core, sha256);
    const { id, channel, variant } = stored;
    const input = { ...readingOf(stored), sensitivity, cascade: models[channel] };
    const outcome = await core.pool.run('analyseForStore', readKept(core.db, id)!, input);
    if ('problem' in outcome) continue;
    const key = { sha256, channel, variant, version: versions[channel] };
    core.db.transaction(() => saveMessage(core.db, key, outcome.value));
    analysed++;
  }
  return analysed;
}

export async function reanalyseCase(core: Core): Promise<CaseReplies['case.reanalyse']> {
  const { db, policy } = core;
  const versions = await analysisVersions(core.models());
  await catchUp(core);
  const loggedBefore = countLoggedVerdicts(db);
  addToLog(
    db,
    'case',
    `Re-analysis began, with Lurelight ${appVersion} and the model ${core.settings().model}.`,
  );
  saveBasis(db, currentBasis);
  policy.frozen = policy.verdictsFrozen = false;
  try {
    const { analysed, cancelled, problems } = await rescan(core, storedSources(db));
    if (cancelled) return { analysed, changed: 0, problems: ['It was stopped before its end.'] };
    const embedded = await reanalyseEmbedded(core, versions);
    await core.judging.settle();
    await catchUp(core);
    return {
      analysed: analysed + embedded,
      changed: countLoggedVerdicts(db) - loggedBefore,
      problems,
    };
  } finally {
    if (!core.closed) applyPolicy(core);
  }
}
