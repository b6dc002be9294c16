import type { Filter } from '../../contracts/api/messages.ts';
import type { Source } from '../../contracts/api/scans.ts';
import { cueDefinitions, type CueId } from '../../contracts/cues/index.ts';
import { threats } from '../../contracts/judgement.ts';
import { counted } from '../numbers.ts';
import { utcTime } from './text.ts';

/** A phrase for each part of the filter, so that a partial report cannot pass for a whole one. */
export function describeFilter(filter: Filter, sources: Source[]): string[] {
  const phrases: { [Key in keyof Filter]-?: (value: NonNullable<Filter[Key]>) => string } = {
    verdicts: (names) => (names.length > 0 ? `judged ${names.join(' or ')}` : ''),
    source: (id) => `in ${sources.find((source) => source.id === id)?.name ?? 'one source'}`,
    folder: (name) => `in the folder ${name}`,
    since: (time) => `from ${utcTime(time)}`,
    until: (time) => `before ${utcTime(time)}`,
    cue: (id) => `with the cue “${cueDefinitions[id as CueId]?.title ?? id}”`,
    kind: (kind) => `of the kind “${threats[kind].title}”`,
    brand: (name) => `claiming to be from ${name}`,
    recipient: (address) => `sent to ${address}`,
    campaign: () => 'of one campaign',
    campaigns: (keys) => `of ${counted(keys.length, 'chosen campaign')}`,
    undecided: (only) => (only ? 'not yet reviewed' : ''),
    incomplete: (only) => (only ? 'not inspected in full' : ''),
    search: (words) => words && `matching “${words}”`,
    sha256s: (hashes) => `among ${counted(hashes.length, 'chosen message')}`,
  };
  return Object.entries(filter)
    .map(([key, value]) =>
      value === undefined ? '' : phrases[key as keyof Filter](value as never),
    )
    .filter(Boolean);
}
