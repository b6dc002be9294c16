import { SvelteMap } from 'svelte/reactivity';
import type { InstallProgress, ModelInfo } from '../../../electron/contracts/api/models.ts';
import { call, onEvent } from '../../api/client.svelte.ts';
import { query, type Query } from '../../api/query.svelte.ts';
import { attempt, toast } from '../../state/toasts.svelte.ts';

/** By model name. It lives here so that a download outlasts the page that began it. */
export const installing = new SvelteMap<string, InstallProgress>();
const lists = new Set<Query<ModelInfo[]>>();

onEvent('install-progress', ({ progress }) => {
  if (installing.has(progress.name)) installing.set(progress.name, progress);
});

export function queryModels(): Query<ModelInfo[]> {
  const list = query(() => call('models.list', {}), { live: false });
  $effect(() => {
    lists.add(list);
    return () => lists.delete(list);
  });
  return list;
}

export async function install({ name, title, bytes }: ModelInfo, path?: string): Promise<void> {
  installing.set(name, { name, bytes: 0, totalBytes: bytes });
  const outcome = await attempt(() => call('models.install', path ? { name, path } : { name }));
  installing.delete(name);
  for (const list of lists) list.reload();
  if (outcome === 'installed') toast(`${title} is installed.`);
}

export async function installFromFolder(model: ModelInfo): Promise<void> {
  const title = `Choose the folder that holds the files of ${model.title}`;
  const [path] = await call('shell.chooseToOpen', { title, choose: 'folder' });
  if (path) await install(model, path);
}

export async function remove({ name }: ModelInfo): Promise<void> {
  await attempt(() => call('models.remove', { name }));
  for (const list of lists) list.reload();
}
