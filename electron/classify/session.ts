import { errorMessage } from '../contracts/errors.ts';
import type { Hardware } from '../contracts/model.ts';
import { findAccelerator, type Accelerator } from './accelerator.ts';
import { batching } from './batching.ts';
import { checkAnswers, timeAnswers } from './known-answers.ts';
import type { Graph } from './manifest.ts';
import { damagedPack, packPath, type Pack } from './pack.ts';
import { createSession, type Session } from './runtime.ts';

export type { Session } from './runtime.ts';

/** Workers share one accelerator, while each has a core, so it must win by a wide margin. */
const leastSpeedUp = 2;

async function openChecked(path: string, provider: string, graph: Graph): Promise<Session> {
  const session = await createSession(path, provider);
  try {
    await checkAnswers(session, graph);
    return session;
  } catch (error) {
    await session.close();
    throw error;
  }
}

function firstLine(error: unknown): string {
  return errorMessage(error).trim().split('\n')[0]!.replace(/\.$/, '');
}

/** Keeps whichever session is worth keeping, and closes the other. */
export async function chooseFaster(cpu: Session, rival: Session, graph: Graph): Promise<Session> {
  const speedUp = (await timeAnswers(cpu, graph)) / (await timeAnswers(rival, graph));
  const [kept, dropped] = speedUp >= leastSpeedUp ? [rival, cpu] : [cpu, rival];
  await dropped.close();
  return kept;
}

/** A graph may take only one message at a time, and a provider may get batches wrong. */
function batchingIfRight(session: Session, graph: Graph): Promise<Session> {
  const batched = batching(session);
  return Promise.all([checkAnswers(batched, graph), checkAnswers(batched, graph)]).then(
    () => batched,
    () => session,
  );
}

/**
 * Loads a pack's graph on an accelerator if there is one that gives the known answers and is
 * faster, and otherwise on the CPU, with the reason.
 */
export async function openSession(
  pack: Pack,
  hardware: Hardware,
  find: () => Accelerator = findAccelerator,
): Promise<Session> {
  const { graph } = pack.manifest;
  if (!graph) throw damagedPack(pack.folder, 'it names no graph');
  const cpu = await openChecked(packPath(pack, graph.cpu), 'cpu', graph).catch((error: unknown) => {
    throw damagedPack(pack.folder, firstLine(error));
  });
  if (hardware === 'cpu' || !graph.gpu) return cpu;

  const accelerator = find();
  if ('absent' in accelerator) return { ...cpu, fallbackReason: accelerator.absent };
  const { provider, title } = accelerator;
  try {
    const rival = await openChecked(packPath(pack, graph.gpu), provider, graph);
    if ((await chooseFaster(cpu, rival, graph)) === rival)
      return await batchingIfRight(rival, graph);
    return { ...cpu, fallbackReason: `${title} is not clearly faster than the CPU here.` };
  } catch (error) {
    return { ...cpu, fallbackReason: `${title} could not be used: ${firstLine(error)}.` };
  }
}
