import type { RequestInput } from '../../contracts/api/index.ts';
import type { Opinion } from '../../contracts/api/models.ts';
import { Analyser, type Specimen } from '../analyser.ts';
import type { Core } from '../core.ts';
import { readSpecimen } from '../messages/specimen.ts';
import { findStored, readBytes, readingOf } from '../messages/stored.ts';

async function storedSpecimen(core: Core, sha256: string): Promise<Specimen> {
  return { ...readingOf(findStored(core, sha256)), bytes: await readBytes(core, sha256) };
}

/** The model gets a worker of its own, so that its memory is given back at once. */
export async function askModel(
  core: Core,
  { name, message }: RequestInput<'models.try'>,
): Promise<Opinion> {
  const specimen: Specimen =
    'sha256' in message
      ? await storedSpecimen(core, message.sha256)
      : await readSpecimen(message.content, message.sms);
  const { hardware, sensitivity } = core.settings();
  const analyser = new Analyser({ model: name, hardware, sensitivity, workers: 1 });
  try {
    const { analysis, judgement } = await analyser.one(specimen);
    return { judgement, highlights: analysis?.reading.highlights ?? [] };
  } finally {
    await analyser.close();
  }
}
