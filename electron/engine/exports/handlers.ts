import type { Handlers } from '../../contracts/api/door.ts';
import type { ExportReplies, exportRequests } from '../../contracts/api/exports.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Core } from '../core.ts';

type Saving = typeof import('./save.ts');

export function exportHandlers(core: Core): Handlers<typeof exportRequests, ExportReplies> {
  const running = new Map<AbortController, Promise<unknown>>();

  function run<Result>(
    work: (saving: Saving, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const controller = new AbortController();
    const result = import('./save.ts')
      .then((saving) => work(saving, controller.signal))
      .finally(() => running.delete(controller));
    running.set(controller, result);
    return result;
  }

  /** Resolves once each has removed its unfinished file. */
  async function cancel(): Promise<void> {
    for (const controller of running.keys())
      controller.abort(new UserError('The export was cancelled.'));
    await Promise.allSettled(running.values());
  }

  core.hooks.beforeClosing.push(cancel);
  core.hooks.beforeErasing.push(cancel);
  return {
    'export.save': (input) => run(({ saveExport }, signal) => saveExport(core, input, signal)),
    'export.page': (input) => run(({ preparePage }, signal) => preparePage(core, input, signal)),
    'export.cancel': cancel,
  };
}
