import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadClassifier, openPack } from '../../classify/index.ts';
import type { ModelInfo, Provider } from '../../contracts/api/models.ts';
import { errorMessage } from '../../contracts/errors.ts';
import type { Hardware } from '../../contracts/model.ts';
import { chooseModels } from '../analysis/models.ts';
import { modelsFolder } from '../paths.ts';
import { sizeOf } from './download.ts';
import { findNamedPack, installedModelsFolder, isPackName, partialPath } from './folders.ts';

const autoStages = ['auto-fast', 'auto-careful'];
/** From the simplest method to the largest; the user's own follow. */
const order = ['naive-bayes', 'cnn', 'bert', 'roberta', 'lora-llm', 'sms'];

/** By sizes alone, which is quick: checksums are read whenever a model is loaded. */
async function describePack(name: string, folder: string): Promise<ModelInfo> {
  const installed = join(installedModelsFolder(), name);
  const info: ModelInfo = {
    name,
    title: name,
    summary: '',
    state: 'ready',
    problem: '',
    bytes: 0,
    download: null,
    removable: existsSync(installed),
  };
  try {
    const { title, summary, files } = (await openPack(folder)).manifest;
    Object.assign(info, { title, summary });
    for (const [file, { bytes, url }] of Object.entries(files)) {
      info.bytes += bytes;
      if ((await sizeOf(join(folder, file))) === bytes) continue;
      if (!url) throw new Error(`Its file ${file} is missing or has the wrong size.`);
      const left = Math.max(0, bytes - (await sizeOf(partialPath(join(installed, file)))));
      info.download = { bytes: (info.download?.bytes ?? 0) + left, host: new URL(url).host };
      info.state = 'not-installed';
    }
    return info;
  } catch (error) {
    return { ...info, state: 'damaged', problem: errorMessage(error) };
  }
}

async function describeAuto(): Promise<ModelInfo> {
  const stages = await Promise.all(
    autoStages.map((name) => describePack(name, join(modelsFolder, name))),
  );
  const { state, problem } = stages.find((stage) => stage.state !== 'ready') ?? stages[0]!;
  return {
    name: 'auto',
    title: 'Auto',
    summary: 'Weighs the wording together with the sender, links and attachments. Recommended.',
    state,
    problem,
    bytes: stages.reduce((sum, { bytes }) => sum + bytes, 0),
    download: null,
    removable: false,
  };
}

export async function listModels(): Promise<ModelInfo[]> {
  const found = await Promise.all(
    [modelsFolder, installedModelsFolder()].map((folder) => readdir(folder).catch(() => [])),
  );
  const packs = [...new Set([...order, ...found.flat().sort()])]
    .filter((name) => isPackName(name) && name !== 'auto' && !autoStages.includes(name))
    .flatMap((name) => {
      const folder = findNamedPack(name);
      return folder ? [describePack(name, folder)] : [];
    });
  return Promise.all([describeAuto(), ...packs]);
}

/** Of the model's last stage, which is the one that an accelerator could speed up. */
export async function findProvider(model: string, hardware: Hardware): Promise<Provider> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { first, second } = chooseModels(model, hardware).mail;
  const classifier = await loadClassifier(second ?? first, { hardware });
  await classifier.close();
  return { provider: classifier.provider, fallbackReason: classifier.fallbackReason ?? '' };
}
