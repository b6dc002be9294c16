import type { Filter } from '../../../electron/contracts/api/messages.ts';
import type { Source } from '../../../electron/contracts/api/scans.ts';
import { cueDefinitions, type CueId } from '../../../electron/contracts/cues/index.ts';
import { threats, type Verdict } from '../../../electron/contracts/judgement.ts';
import { warnings } from '../../state/navigation.svelte.ts';
import { counted, formatDay } from '../../ui/format.ts';
import { verdictLooks } from '../../ui/look.ts';

/** The choices above the list. */
export const scopes: { value: string; label: string; verdicts: Verdict[] | undefined }[] = [
  { value: 'warnings', label: 'Warnings', verdicts: warnings },
  { value: 'spam', label: 'Spam', verdicts: ['spam'] },
  { value: 'legitimate', label: 'Legitimate', verdicts: ['legitimate'] },
  { value: 'all', label: 'All', verdicts: undefined },
];

export function scopeOf({ verdicts }: Filter): string | undefined {
  return scopes.find((scope) => scope.verdicts?.join() === verdicts?.join())?.value;
}

/** A label for each condition that the search box and the scopes do not already show. */
export function describeFilter(filter: Filter, sources: Source[]): [keyof Filter, string][] {
  const { verdicts, source, folder, since, until, cue, kind, brand, recipient, sha256s } = filter;
  const labels: Partial<Record<keyof Filter, string | false | undefined>> = {
    verdicts: !scopeOf(filter) && verdicts?.map((name) => verdictLooks[name].label).join(', '),
    source: source !== undefined && (sources.find(({ id }) => id === source)?.name ?? 'One source'),
    folder: folder && `Folder: ${folder}`,
    since: since !== undefined && `From ${formatDay(since)}`,
    until: until !== undefined && `To ${formatDay(until - 1)}`,
    cue: cue && (cueDefinitions[cue as CueId]?.title ?? cue),
    kind: kind && threats[kind].title,
    brand: brand && `Posing as ${brand}`,
    recipient: recipient && `Sent to ${recipient}`,
    campaign: filter.campaign !== undefined && 'One campaign',
    undecided: filter.undecided && 'Undecided',
    incomplete: filter.incomplete && 'Not inspected in full',
    sha256s: sha256s && counted(sha256s.length, 'chosen message'),
  };
  return Object.entries(labels).filter(([, label]) => label) as [keyof Filter, string][];
}
