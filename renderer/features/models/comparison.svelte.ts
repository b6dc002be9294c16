import type { ModelInfo } from '../../../electron/contracts/api/models.ts';
import type { Evaluation } from '../../../electron/contracts/evaluation.ts';
import { errorMessage } from '../../../electron/contracts/errors.ts';
import { call } from '../../api/client.svelte.ts';

/** A comparison on labelled mail. It can take minutes, so it outlasts its page. */
export const comparison = new (class {
  path = $state('');
  results = $state.raw<(Evaluation & { title: string })[]>([]);
  /** The models still to finish, of which the first is running. */
  waiting = $state.raw<ModelInfo[]>([]);
  problem = $state('');

  async run(path: string, models: ModelInfo[]): Promise<void> {
    [this.path, this.results, this.waiting, this.problem] = [path, [], models, ''];
    try {
      while (this.waiting[0]) {
        const { name, title } = this.waiting[0];
        const [result] = await call('evaluation.run', { path, models: [name], disguises: false });
        this.results = [...this.results, { ...result!, title }];
        this.waiting = this.waiting.slice(1);
      }
    } catch (error) {
      [this.waiting, this.problem] = [[], errorMessage(error)];
    }
  }

  skipTheRest(): void {
    this.waiting = this.waiting.slice(0, 1);
  }
})();
