import {
  disguiseKinds,
  type DisguiseKind,
  type Outcome,
  type Prediction,
} from '../../contracts/evaluation.ts';
import { formatAddress } from '../../contracts/message.ts';
import { disguise } from '../../report/disguise/index.ts';
import { isPhishing, wasDelivered } from '../../report/evaluation/headline.ts';
import { readLabelled, type LabelledMessage } from '../../sources/labelled.ts';
import type { Analysed, Analyser } from '../analyser.ts';

type Specimen = LabelledMessage & { delivered: boolean; disguise?: DisguiseKind };

/** Each message, followed at once by its disguised copies. */
async function* specimens(folder: string, disguises: boolean): AsyncGenerator<Specimen> {
  for await (const found of readLabelled(folder)) {
    if ('problem' in found) {
      yield { ...found, delivered: false };
      continue;
    }
    const original = { ...found, delivered: wasDelivered(found.bytes) };
    const copies: Specimen[] = [];
    for (const kind of disguises && isPhishing(found.fineLabel) ? disguiseKinds : []) {
      // A message too broken to take apart cannot be disguised, and is sent as it is.
      const bytes = await disguise(found.bytes, kind, found).catch(() => found.bytes);
      copies.push({ ...original, disguise: kind, bytes: new Uint8Array(bytes) });
    }
    yield* [original, ...copies];
  }
}

function predictionOf({ judgement: { verdict, scores } }: Analysed): Prediction {
  return { verdict, scores };
}

function outcomeOf(analysed: Analysed<Specimen>): Outcome {
  const { found, analysis, judgement, problem } = analysed;
  return {
    source: found.source,
    label: found.fineLabel,
    path: found.location.path,
    index: found.location.index,
    from: analysis ? formatAddress(analysis.summary.from) : '',
    subject: analysis ? analysis.summary.subject || analysis.summary.opening.slice(0, 120) : '',
    ...predictionOf(analysed),
    reasons: problem ? [problem] : judgement.reasons.slice(0, 3).map(({ reason }) => reason),
    channel: 'channel' in found ? found.channel : 'mail',
    delivered: found.delivered,
    disguised: {},
  };
}

/** What the analyser makes of every message in a labelled folder. */
export async function readOutcomes(
  analyser: Analyser,
  folder: string,
  disguises: boolean,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for await (const analysed of analyser.all(specimens(folder, disguises))) {
    const kind = analysed.found.disguise;
    if (kind) outcomes.at(-1)!.disguised[kind] = predictionOf(analysed);
    else outcomes.push(outcomeOf(analysed));
  }
  return outcomes;
}
