import * as v from 'valibot';
import { requestSchemas, type Call, type EngineEvent } from '../contracts/api/index.ts';
import { UserError } from '../contracts/errors.ts';
import { Core, type EngineOptions } from './core.ts';
import { createHandlers } from './features.ts';

export type { EngineOptions } from './core.ts';

export interface Engine {
  call: Call;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: EngineEvent) => void): () => void;
  /** Cancels running scans, and keeps what they had finished. */
  close(): Promise<void>;
  /** For the command line, which streams more than a reply can hold. */
  core: Core;
}

function validate(name: string, input: unknown): unknown {
  if (!Object.hasOwn(requestSchemas, name)) throw new UserError(`There is no request "${name}".`);
  const schema: v.GenericSchema = requestSchemas[name as keyof typeof requestSchemas];
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UserError(
    `${name}: ${v.getDotPath(issue) ?? 'the input'} is not valid. ${issue.message}`,
  );
}

/** Throws a `UserError` if the database cannot be used. */
export function openEngine(options: EngineOptions): Engine {
  const core = new Core(options);
  const handlers = createHandlers(core);
  if (options.background) {
    core.viewer.warmUp();
    core.judging.catchUp();
    core.indexer.wake();
  }
  return {
    core,
    async call(name, input) {
      const valid = validate(name, input);
      return (await handlers[name](valid as never)) as never;
    },
    onEvent(listener) {
      core.listeners.add(listener);
      return () => core.listeners.delete(listener);
    },
    close: () => core.close(),
  };
}
