import { hash } from 'node:crypto';
import { openPack, type Pack } from '../../classify/pack.ts';
import type { Channel } from '../../contracts/message.ts';
import { analysisVersion } from '../../contracts/version.ts';
import type { Cascade, ModelChoice } from './models.ts';

/** Short, as every message's row holds it. */
export function fingerprint(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 10);
}

export function openPacks({ first, second }: Cascade): Promise<Pack[]> {
  return Promise.all([first, second].filter((folder) => folder !== null).map(openPack));
}

async function cascadeVersion(cascade: Cascade): Promise<string> {
  const { weighed, hardware } = cascade;
  const packs = await openPacks(cascade);
  const accelerated = hardware !== 'cpu' && packs.some(({ manifest }) => manifest.graph?.gpu);
  return fingerprint([analysisVersion, weighed, accelerated, packs.map((pack) => pack.version)]);
}

/** With a message's hash, the key of its cached analysis. Loads no model. */
export async function analysisVersions(models: ModelChoice): Promise<Record<Channel, string>> {
  return { mail: await cascadeVersion(models.mail), sms: await cascadeVersion(models.sms) };
}
