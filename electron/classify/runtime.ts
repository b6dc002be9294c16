import { isMainThread } from 'node:worker_threads';
import type { InferenceSession, Tensor } from 'onnxruntime-node';

export interface Input {
  data: Uint8Array | Int32Array | BigInt64Array | Float32Array;
  dims: number[];
}

/** An ONNX graph, loaded on one execution provider. */
export interface Session {
  provider: string;
  fallbackReason?: string;
  batches?: boolean;
  run(inputs: Record<string, Input>): Promise<Record<string, Float32Array>>;
  close(): Promise<void>;
}

export async function createSession(path: string, provider: string): Promise<Session> {
  // Only the main thread's environment reaches native code; workers rely on their host for this.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = await import('onnxruntime-node');
  const session: InferenceSession = await runtime.InferenceSession.create(path, {
    executionProviders: [provider],
    // Messages are spread over worker threads, so each session keeps to one core.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Patterns are planned anew for each input length, and DirectML does not support them.
    enableMemPattern: false,
    // An arena keeps all that the largest picture ever needed.
    enableCpuMemArena: false,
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
