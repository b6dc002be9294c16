import { loadClassifier } from '../../classify/index.ts';
import type { Analysis, Reading } from '../../contracts/analysis.ts';
import type { Message } from '../../contracts/message.ts';
import type { Classifier, Hardware } from '../../contracts/model.ts';
import { createEvidence } from '../../evidence/index.ts';
import { inDoubt } from '../../judge/index.ts';
import { resourcesFolder } from '../paths.ts';
import { floor, settingUp } from '../workers/serve.ts';
import type { Cascade } from './models.ts';
import { summarise } from './summary.ts';

const evidence = createEvidence(resourcesFolder);
const classifiers = new Map<string, Classifier>();

async function readWith(folder: string, hardware: Hardware, message: Message): Promise<Reading> {
  const key = `${hardware} ${folder}`;
  if (!classifiers.has(key)) {
    classifiers.set(key, await settingUp(() => loadClassifier(folder, { hardware })));
  }
  const classifier = classifiers.get(key)!;
  const read = (): Promise<Reading> => classifier.read(message);
  if (classifier.batches) return floor.together(read);
  await floor.pass();
  return read();
}

/** Everything that follows from an inspected message alone, for it and those attached to it. */
export async function analyse(message: Message, cascade: Cascade): Promise<Analysis> {
  const attached: Analysis['attached'] = [];
  for (const [attachment, { inspection }] of message.attachments.entries()) {
    if (!inspection?.message) continue;
    attached.push({ attachment, analysis: await analyse(inspection.message, cascade) });
  }
  await floor.pass();
  const { identity, cues } = evidence.examine(message);
  const analysis: Analysis = {
    summary: summarise(message),
    identity,
    cues,
    reading: await readWith(cascade.first, cascade.hardware, message),
    secondReading: null,
    weighed: cascade.weighed,
    gaps: message.gaps,
    attached,
  };
  if (cascade.second && inDoubt(analysis)) {
    const { scores } = await readWith(cascade.second, cascade.hardware, message);
    // The transformer's highlights are too often filler words to show.
    analysis.secondReading = { scores, highlights: [] };
  }
  return analysis;
}
