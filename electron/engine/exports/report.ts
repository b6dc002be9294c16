import manifest from '../../../package.json' with { type: 'json' };
import { isWarning } from '../../contracts/judgement.ts';
import { Digest } from '../../report/mailbox/digest.ts';
import { reportPage } from '../../report/mailbox/page.ts';
import { describeSources } from '../../store/accounting.ts';
import { readAnalysis } from '../../store/analyses.ts';
import { openMessage } from '../messages/open.ts';
import { findStored } from '../messages/stored.ts';
import type { ExportJob } from './job.ts';

export async function htmlReport(job: ExportJob): Promise<string> {
  const { core, filter, signal } = job;
  // Indexing is what groups messages into campaigns.
  await core.indexer.finish();
  const digest = new Digest();
  for await (const record of job.records()) {
    const { verdict, sha256 } = record.row;
    const analysis = isWarning(verdict) ? readAnalysis(core.db, findStored(core, sha256).id) : null;
    digest.add({ ...record, identity: analysis?.identity ?? null });
  }
  return reportPage({
    digest,
    filter,
    sources: describeSources(core.db),
    madeWith: `${manifest.productName} ${manifest.version}`,
    now: Date.now(),
    evidenceOf({ row }) {
      signal.throwIfAborted();
      return openMessage(core, row.sha256);
    },
  });
}
