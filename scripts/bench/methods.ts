// Times each installed method in CPU time, parsing left out: node scripts/bench/methods.ts FOLDER
import { loadClassifier } from '../../electron/classify/index.ts';
import { findNamedPack } from '../../electron/engine/models/folders.ts';
import { listModels } from '../../electron/engine/models/list.ts';
import { table } from '../train/methods/card.ts';
import { readSamples } from '../train/methods/samples.ts';

const millisecondsEach = 3000;

/** Unlike the clock, this holds steady while other programs share the processor. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Give a folder of labelled mail and texts.');
const [mail, texts] = [await readSamples(folders, 'mail'), await readSamples(folders, 'sms')];

const rows: string[][] = [];
for (const { name, state } of await listModels()) {
  const samples = name === 'sms' ? texts : mail;
  if (name === 'auto' || state !== 'ready' || samples.length === 0) continue;
  const started = cpuMilliseconds();
  const classifier = await loadClassifier(findNamedPack(name)!);
  const loaded = cpuMilliseconds();
  let count = 0;
  while (cpuMilliseconds() - loaded < millisecondsEach) {
    await classifier.read(samples[count++ % samples.length]!.message);
  }
  const perSecond = (count * 1000) / (cpuMilliseconds() - loaded);
  rows.push([name, (loaded - started).toFixed(0), perSecond.toFixed(0)]);
  await classifier.close();
}
console.log(table(['Model', 'Load, ms', 'Messages a second'], rows));
