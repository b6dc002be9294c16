import type { Handlers } from '../contracts/api/door.ts';
import type { SettingsReplies, settingsRequests } from '../contracts/api/settings.ts';
import { sensitivityEffects } from '../judge/index.ts';
import { databaseBytes, eraseEverything } from '../store/erase.ts';
import { saveSettings } from '../store/settings.ts';
import { storedSources } from '../store/sources.ts';
import { chooseModels } from './analysis/models.ts';
import type { Core } from './core.ts';
import { rescan } from './scan/handlers.ts';

export function settingsHandlers(core: Core): Handlers<typeof settingsRequests, SettingsReplies> {
  return {
    'settings.get': () => core.settings(),
    'settings.sensitivityEffects': () => sensitivityEffects,
    async 'settings.set'(changes) {
      const before = core.settings();
      const { model = before.model, hardware = before.hardware } = changes;
      const remodelled = model !== before.model || hardware !== before.hardware;
      if (remodelled) {
        const { openPack, verifyPack } = await import('../classify/pack.ts');
        await verifyPack(await openPack(chooseModels(model, hardware).mail.first));
      }
      saveSettings(core.db, changes);
      if (remodelled) await rescan(core, storedSources(core.db));
      else await core.judging.settle();
      core.changed();
      return core.settings();
    },
    'data.describe': () => ({ path: core.db.path, bytes: databaseBytes(core.db) }),
    async 'data.delete'() {
      for (const hook of core.hooks.beforeErasing) await hook();
      await core.scanner.cancelAll();
      eraseEverything(core.db);
      core.changed();
    },
  };
}
