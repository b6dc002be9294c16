import manifest from '../../../package.json' with { type: 'json' };
import type { Provenance } from '../../contracts/api/cases.ts';
import { analysisVersion } from '../../contracts/version.ts';
import { judgeVersion } from '../../judge/index.ts';
import { recordVersion } from '../../store/cases/versions.ts';
import type { Cascade } from '../analysis/models.ts';
import { analysisVersions, fingerprint, openPacks } from '../analysis/versions.ts';
import type { Core } from '../core.ts';

export const appVersion: string = manifest.version;

/** Under an equal basis, judging stored mail again can only reflect the case's own changes. */
export const currentBasis: string = fingerprint([analysisVersion, judgeVersion]);

async function provenanceOf(cascade: Cascade): Promise<Provenance> {
  const packs = await openPacks(cascade);
  return { app: appVersion, models: packs.map((pack) => `${pack.manifest.name} ${pack.version}`) };
}

/** Notes what the versions that a scan would store now stand for. */
export async function recordVersions(core: Core): Promise<void> {
  const models = core.models();
  const versions = await analysisVersions(models);
  for (const channel of ['mail', 'sms'] as const) {
    recordVersion(core.db, versions[channel], await provenanceOf(models[channel]));
  }
}
