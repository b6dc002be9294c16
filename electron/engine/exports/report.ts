import manifest from '../../../package.json' with { type: 'json' };
import type { CaseRecord } from '../../report/mailbox/case.ts';
import { Digest } from '../../report/mailbox/digest.ts';
import { reportPage } from '../../report/mailbox/page.ts';
import { describeSources } from '../../store/accounting.ts';
import { readCase } from '../../store/cases/details.ts';
import { versionsInUse } from '../../store/cases/versions.ts';
import type { Database } from '../../store/database.ts';
import { storedSources } from '../../store/sources.ts';
import { describeSource } from '../cases/hashes.ts';
import { openMessage } from '../messages/open.ts';
import type { ExportJob } from './job.ts';

function caseRecord(db: Database): CaseRecord | null {
  const details = readCase(db);
  if (!details) return null;
  const sources = storedSources(db).map((source) => describeSource(db, source));
  return { ...details, sources, versions: versionsInUse(db) };
}

export async function htmlReport(job: ExportJob): Promise<string> {
  const { core, filter, signal } = job;
  await core.judging.settle();
  await core.indexer.finishWarnings();
  const digest = new Digest();
  for await (const { analysis, ...record } of job.records()) {
    digest.add({ ...record, identity: analysis?.identity ?? null });
  }
  return reportPage({
    digest,
    filter,
    sources: describeSources(core.db),
    case: caseRecord(core.db),
    madeWith: `${manifest.productName} ${manifest.version}`,
    now: Date.now(),
    evidenceOf({ row }) {
      signal.throwIfAborted();
      return openMessage(core, row.sha256);
    },
  });
}
