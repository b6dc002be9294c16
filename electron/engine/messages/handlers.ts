import type { Handlers } from '../../contracts/api/door.ts';
import type { MessageReplies, messageRequests } from '../../contracts/api/messages.ts';
import { decide, undoDecision } from '../../store/decisions.ts';
import { listMessages, matchingIds } from '../../store/listing.ts';
import { readOverview } from '../../store/overview.ts';
import { countUnindexed } from '../../store/search.ts';
import type { Core } from '../core.ts';
import { needsIndex } from '../indexer.ts';
import { readBytes } from './stored.ts';

export function messageHandlers(core: Core): Handlers<typeof messageRequests, MessageReplies> {
  /** Only the personal layer lets one message's decision reach another. */
  async function afterDeciding(): Promise<number> {
    await core.urgent;
    const rejudged = core.hooks.personalLayer ? await core.judging.settleSoon() : 0;
    core.changed();
    return rejudged;
  }

  return {
    async 'messages.list'(request) {
      const indexed = request.grouped || needsIndex(request.filter);
      if (indexed && !core.options.background) await core.indexer.finish();
      return {
        ...listMessages(core.db, request),
        unindexed: indexed ? countUnindexed(core.db) : 0,
      };
    },
    'messages.open'({ sha256, glance }) {
      const opening = import('./open.ts').then((open) =>
        open.openMessage(core, sha256, { glance }),
      );
      return glance ? core.putFirst(opening) : opening;
    },
    'messages.check': async ({ content, sms }) =>
      (await import('./open.ts')).checkMessage(core, content, sms),
    'messages.source': async ({ sha256 }) =>
      new TextDecoder().decode(await readBytes(core, sha256)),
    async 'messages.mark'({ filter, label }) {
      const marked = decide(core.db, matchingIds(core.db, filter), label);
      return { marked, rejudged: await afterDeciding() };
    },
    async 'messages.undo'() {
      const restored = undoDecision(core.db);
      await afterDeciding();
      return { restored };
    },
    async 'messages.overview'() {
      await core.urgent;
      return readOverview(core.db);
    },
  };
}
