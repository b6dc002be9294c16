import type { Handlers } from '../../contracts/api/door.ts';
import type { InstallProgress, ModelReplies, modelRequests } from '../../contracts/api/models.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Core } from '../core.ts';

const progressIntervalMs = 100;

export function modelHandlers(core: Core): Handlers<typeof modelRequests, ModelReplies> {
  const installing = new Map<string, AbortController>();
  core.hooks.beforeClosing.push(() => installing.forEach((controller) => controller.abort()));

  function refuseIfInstalling(name: string): void {
    if (installing.has(name)) throw new UserError(`The model ${name} is being installed.`);
  }

  let reportedAt = -Infinity;
  function onProgress(progress: InstallProgress): void {
    if (performance.now() - reportedAt < progressIntervalMs) return;
    reportedAt = performance.now();
    core.emit({ type: 'install-progress', progress });
  }

  return {
    'models.list': async () => (await import('./list.ts')).listModels(),
    'models.provider': async ({ name, hardware }) =>
      (await import('./list.ts')).findProvider(name, hardware),
    async 'models.install'({ name, path }) {
      refuseIfInstalling(name);
      const { signal } = installing.set(name, new AbortController()).get(name)!;
      try {
        await (await import('./install.ts')).installPack(name, { from: path, signal, onProgress });
        return 'installed';
      } catch (error) {
        if (signal.aborted) return 'paused';
        throw error;
      } finally {
        installing.delete(name);
      }
    },
    'models.pause': ({ name }) => installing.get(name)?.abort(),
    async 'models.remove'({ name }) {
      refuseIfInstalling(name);
      if (core.settings().model === name) {
        throw new UserError(`The model ${name} is in use. Choose another first.`);
      }
      await (await import('./install.ts')).removePack(name);
    },
    'models.try': async (request) => (await import('./opinion.ts')).askModel(core, request),
  };
}
