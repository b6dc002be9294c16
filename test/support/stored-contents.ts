import type { Engine } from '../../electron/engine/index.ts';
import { readAnalysis } from '../../electron/store/analyses.ts';
import { findDecision } from '../../electron/store/decisions.ts';
import { readKept } from '../../electron/store/kept.ts';
import { sortedIds } from '../../electron/store/listing.ts';
import { readBriefRecord, readLocations } from '../../electron/store/records.ts';

/** What a user would miss if a later release opened their database with less in it. */
export async function storedContents({ call, core: { db, policy } }: Engine) {
  const found = async (search: string) => {
    const request = {
      filter: { search },
      sort: 'oldest',
      grouped: true,
      offset: 0,
      limit: 100,
    } as const;
    return (await call('messages.list', request)).rows.map(({ subject, campaignSize }) => [
      subject,
      campaignSize,
    ]);
  };
  return {
    messages: sortedIds(db, {}, 'oldest').map((id) => {
      const { row, judgement, gaps } = readBriefRecord(db, id)!;
      const { sha256, from, subject, date, verdict } = row;
      return {
        sha256,
        from,
        subject,
        date,
        verdict,
        gaps,
        reasons: judgement.reasons.map(({ reason }) => reason),
        links: readAnalysis(db, id)?.summary.links,
        decision: findDecision(db, sha256),
        keptBytes: readKept(db, id)?.length,
        locations: readLocations(db, id),
      };
    }),
    found: await found('password'),
    sources: await call('sources.list', {}),
    settings: await call('settings.get', {}),
    lessons: (await call('learning.describe', { limit: 10 })).lessons,
    log: policy.isCase ? (await call('case.log', { offset: 0, limit: 100 })).entries : [],
  };
}
