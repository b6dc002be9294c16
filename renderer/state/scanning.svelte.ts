import type { ScanProgress, ScanResult } from '../../electron/contracts/api/scans.ts';
import { call, onEvent } from '../api/client.svelte.ts';
import { counted } from '../ui/format.ts';
import { go, showMessages, warnings } from './navigation.svelte.ts';
import { attempt, toast } from './toasts.svelte.ts';

export const scanning = new (class {
  progress = $state.raw<ScanProgress | null>(null);
  /** Scans that this window asked for and that have not ended. */
  requested = $state(0);
  active = $derived(this.requested > 0 || this.progress !== null);
})();

onEvent('progress', ({ progress }) => (scanning.progress = progress));
onEvent('engine-crashed', () => (scanning.progress = null));

function announce({ cancelled, sources, problems, verdicts }: ScanResult): void {
  const found = sources.reduce((sum, source) => sum + source.found, 0);
  const summary = `${counted(found, 'message')}, ${counted(verdicts.phishing + verdicts.suspicious, 'warning')}`;
  const action = { label: 'Details', run: () => go('sources') };
  if (cancelled) toast(`Scan stopped after ${summary}.`, { action });
  else if (problems.length > 0) {
    const others = problems.length > 3 ? ` And ${problems.length - 3} more.` : '';
    const text = problems.slice(0, 3).join(' ') + others;
    if (sources.length === 0) toast(text, { problem: true });
    else
      toast(`Scanned ${summary}, but not everything was read. ${text}`, { problem: true, action });
  } else if (verdicts.unreadable > 0) {
    toast(`Scanned ${summary}, ${verdicts.unreadable} unreadable.`, { action });
  } else toast(`Scanned ${summary}.`);
}

/** Shows the warnings as they come in, and the outcome at the end. */
export async function runScan(start: () => Promise<ScanResult>): Promise<void> {
  scanning.requested++;
  showMessages({ verdicts: warnings });
  await attempt(async () => announce(await start()));
  scanning.requested--;
}

export async function scanPaths(paths: string[]): Promise<void> {
  if (paths.length > 0) await runScan(() => call('scan.start', { paths }));
}

export function scanSample(): Promise<void> {
  return runScan(() => call('scan.sample', {}));
}

export async function chooseAndScan(choose: 'files' | 'folder'): Promise<void> {
  await scanPaths(await call('shell.chooseToOpen', { title: 'Open mail', choose }));
}
