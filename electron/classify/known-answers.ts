import type { Graph, KnownAnswer } from './manifest.ts';
import type { Input, Session } from './runtime.ts';

const timedRounds = 3;

function inputsOf({ inputs }: KnownAnswer): Record<string, Input> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, { type, dims, data }]) => {
      if (type === 'int64') return [name, { dims, data: BigInt64Array.from(data, BigInt) }];
      return [name, { dims, data: (type === 'int32' ? Int32Array : Float32Array).from(data) }];
    }),
  );
}

/** Throws unless the session gives what the trained model gave. */
export async function checkAnswers(session: Session, graph: Graph): Promise<void> {
  for (const known of graph.knownAnswers) {
    const outputs = await session.run(inputsOf(known));
    for (const [name, expected] of Object.entries(known.outputs)) {
      const close = (value: number, index: number): boolean =>
        Math.abs(value - (outputs[name]?.[index] ?? NaN)) <= graph.tolerance;
      if (!expected.every(close)) throw new Error('it does not give the known answers');
    }
  }
}

/** Milliseconds for the known answers: the best of a few rounds, as other work only adds time. */
export async function timeAnswers(session: Session, graph: Graph): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < timedRounds; round++) {
    const start = performance.now();
    await checkAnswers(session, graph);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}
