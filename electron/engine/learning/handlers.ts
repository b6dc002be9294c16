import type { Handlers } from '../../contracts/api/door.ts';
import type { LearningReplies, learningRequests } from '../../contracts/api/learning.ts';
import { findCached } from '../../store/analyses.ts';
import {
  countLearning,
  deleteAllDecisions,
  deleteDecision,
  findInformative,
  latestCorrections,
} from '../../store/corrections.ts';
import { decide } from '../../store/decisions.ts';
import { dropLessons } from '../../store/lessons.ts';
import { readBriefRecord } from '../../store/records.ts';
import type { Core } from '../core.ts';
import { Learner } from './learner.ts';

/** Raise it when the layer's arithmetic changes. New lessons do not: they unsettle only similar mail. */
const version = '2';
const wordsShown = 16;

export function learningHandlers(core: Core): Handlers<typeof learningRequests, LearningReplies> {
  const { db } = core;
  const learner = new Learner(core);
  const isEnabled = (): boolean => !core.policy.isCase;

  core.hooks.personalLayer = async () => {
    if (!isEnabled()) return null;
    await learner.catchUp();
    return { version, opinion: (analysis, cues) => learner.layer.opinion(analysis, cues) };
  };

  async function settle(): Promise<void> {
    await core.judging.settleSoon();
    core.changed();
  }

  return {
    async 'learning.describe'({ limit }) {
      await core.hooks.personalLayer?.();
      return {
        enabled: isEnabled(),
        ...countLearning(db),
        typicalWords: learner.layer.typicalWords(wordsShown),
        latest: latestCorrections(db, limit),
      };
    },
    async 'learning.review'({ limit }) {
      if (!core.options.background) await core.indexer.finish();
      return findInformative(db, limit).map(({ id, copies }) => ({
        ...readBriefRecord(db, id)!.row,
        campaignSize: copies,
      }));
    },
    async 'learning.withdraw'({ sha256 }) {
      const stored = findCached(db, sha256);
      if (stored) decide(db, [stored.id], null);
      else deleteDecision(db, sha256);
      await settle();
    },
    async 'learning.reset'({ corrections }) {
      await learner.revise(() => {
        if (corrections) deleteAllDecisions(db);
        dropLessons(db);
      });
      await settle();
    },
  };
}
