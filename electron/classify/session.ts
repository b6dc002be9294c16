import { isMainThread } from 'node:worker_threads';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { errorMessage } from '../contracts/errors.ts';
import type { Hardware } from '../contracts/model.ts';
import type { KnownAnswer } from './manifest.ts';
import { damagedPack, packPath, type Pack } from './pack.ts';

export interface Input {
  data: Int32Array | BigInt64Array | Float32Array;
  dims: number[];
}

/** A pack's ONNX graph, running on a provider that has reproduced the pack's known answers. */
export interface Session {
  provider: string;
  fallbackReason?: string;
  run(inputs: Record<string, Input>): Promise<Record<string, Float32Array>>;
  close(): Promise<void>;
}

async function createSession(path: string, provider: string): Promise<Session> {
  // Only the main thread's environment reaches native code; workers rely on their host for this.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = await import('onnxruntime-node');
  const session: InferenceSession = await runtime.InferenceSession.create(path, {
    executionProviders: [provider],
    // Messages are spread over worker threads, so each session keeps to one core.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
  });
  return {
    provider,
    async run(inputs) {
      const feeds: Record<string, Tensor> = {};
      for (const name in inputs) {
        const { data, dims } = inputs[name]!;
        feeds[name] = new runtime.Tensor(data as Float32Array, dims);
      }
      const results = await session.run(feeds);
      const outputs: Record<string, Float32Array> = {};
      for (const name in results) outputs[name] = results[name]!.data as Float32Array;
      return outputs;
    },
    close: () => session.release(),
  };
}

function knownInputs({ inputs }: KnownAnswer): Record<string, Input> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, { type, dims, data }]) => {
      if (type === 'int64') return [name, { dims, data: BigInt64Array.from(data, BigInt) }];
      return [name, { dims, data: (type === 'int32' ? Int32Array : Float32Array).from(data) }];
    }),
  );
}

async function checkAnswer(session: Session, known: KnownAnswer, tolerance: number): Promise<void> {
  const outputs = await session.run(knownInputs(known));
  for (const [name, expected] of Object.entries(known.outputs)) {
    const agrees = expected.every((value, i) => Math.abs(value - outputs[name]![i]!) <= tolerance);
    if (!agrees) throw new Error('it does not give its known answers');
  }
}

export async function openSession(pack: Pack, _hardware: Hardware): Promise<Session> {
  const { graph } = pack.manifest;
  if (!graph) throw damagedPack(pack.folder, 'it names no graph');
  const path = packPath(pack, graph.cpu);
  try {
    const session = await createSession(path, 'cpu');
    for (const known of graph.knownAnswers) await checkAnswer(session, known, graph.tolerance);
    return session;
  } catch (error) {
    throw damagedPack(pack.folder, errorMessage(error));
  }
}
