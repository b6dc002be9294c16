import { join } from 'node:path';
import type { Analysis } from '../../contracts/analysis.ts';
import type { MessageRow } from '../../contracts/api/messages.ts';
import { isWarning, verdicts, type Judgement } from '../../contracts/judgement.ts';
import { Hosts } from '../../evidence/knowledge/hosts.ts';
import { hostOf } from '../../evidence/scene.ts';
import { judge } from '../../judge/index.ts';
import { parseHeaders } from '../../parse/index.ts';
import { Indicators, type Sighting } from '../../report/indicators/collect.ts';
import { readMailbox, sendingAddresses } from '../../store/mailbox.ts';
import type { Core } from '../core.ts';
import { readOriginals, wantedOf, type Wanted } from '../messages/originals.ts';
import { resourcesFolder } from '../paths.ts';
import type { ExportJob } from './job.ts';
import { SightingReader } from './sightings.ts';

const headerBytes = 64 * 1024;

interface Lure {
  analysis: Analysis;
  judgement: Judgement;
}

/** When a lure is forwarded to be reported, the person who forwarded it is no indicator. */
function luresIn(outer: Lure): Lure[] {
  const attached = outer.analysis.attached
    .map(({ analysis }) => ({ analysis, judgement: judge(analysis) }))
    .filter(({ judgement }) => isWarning(judgement.verdict));
  return attached.length > 0 ? attached.flatMap(luresIn) : [outer];
}

/** The addresses and domains that the user owns or trusts. Nobody owns a free-mail domain. */
function friendsOf(core: Core, hosts: Hosts): string[] {
  const { ownAddresses, ownDomains, trusted } = readMailbox(core.db, core.settings());
  const addresses = [...ownAddresses, ...sendingAddresses(core.db)].filter(Boolean);
  const domains = addresses
    .map((address) => hosts.describe(hostOf(address)))
    .filter(({ freeMail }) => !freeMail)
    .map(({ domain }) => domain);
  return [...addresses, ...domains, ...ownDomains, ...trusted];
}

/** Only warnings yield indicators, whatever else the filter matches. */
export async function findIndicators(job: ExportJob): Promise<Indicators> {
  const { core, filter } = job;
  const hosts = new Hosts(join(resourcesFolder, 'lists'));
  const reader = new SightingReader(hosts, friendsOf(core, hosts));
  const indicators = new Indicators();
  const routed: (Wanted & Pick<MessageRow, 'verdict' | 'date'>)[] = [];

  const warnings = (filter.verdicts ?? verdicts).filter(isWarning);
  for await (const record of job.records({ verdicts: warnings })) {
    const { verdict, date } = record.row;
    const { analysis } = record;
    if (!analysis) continue;
    const lures = luresIn({ analysis, judgement: record.judgement });
    const sightings = lures.flatMap((lure): Sighting[] => {
      const suspect = lure.judgement.reasons.filter(({ weight }) => weight > 0);
      return [...reader.inContent(lure.analysis, suspect)];
    });
    indicators.add(record.row, sightings);
    if (lures[0]?.analysis !== analysis || analysis.identity.viaList) continue;
    routed.push({ ...wantedOf(record), verdict, date });
  }

  // The delivery route is not stored, so it is read from the messages that are still at hand.
  for await (const original of readOriginals(core, routed, job.signal)) {
    if (!('bytes' in original)) continue;
    const headers = parseHeaders(original.bytes.subarray(0, headerBytes));
    indicators.add(original, [...reader.inRoute(headers)]);
  }
  job.result.indicators = indicators.size;
  return indicators;
}
