import type { Session } from './runtime.ts';

type Outputs = Record<string, Float32Array>;
type Waiting = PromiseWithResolvers<Outputs> & { ids: Int32Array };

async function runTogether(session: Session, group: Waiting[]): Promise<void> {
  const { length } = group[0]!.ids;
  const data = new Int32Array(group.length * length);
  group.forEach(({ ids }, row) => data.set(ids, row * length));
  try {
    const outputs = Object.entries(
      await session.run({ ids: { data, dims: [group.length, length] } }),
    );
    group.forEach(({ resolve }, row) => {
      const rowOf = (all: Float32Array): Float32Array => {
        const width = all.length / group.length;
        return all.subarray(row * width, (row + 1) * width);
      };
      resolve(Object.fromEntries(outputs.map(([name, all]) => [name, rowOf(all)])));
    });
  } catch (error) {
    for (const { reject } of group) reject(error);
  }
}

/**
 * Runs as one batch the `ids` that are asked for at the same moment and are of the same length.
 * Nothing is padded, so no message can sway another; most mail is cut to the same length anyway.
 */
export function batching(session: Session): Session {
  const waiting: Waiting[] = [];
  async function flush(): Promise<void> {
    for (const group of Map.groupBy(waiting.splice(0), ({ ids }) => ids.length).values()) {
      await runTogether(session, group);
    }
  }
  return {
    ...session,
    batches: true,
    run({ ids }) {
      const request = { ...Promise.withResolvers<Outputs>(), ids: ids!.data as Int32Array };
      if (waiting.push(request) === 1) setImmediate(() => void flush());
      return request.promise;
    },
  };
}
