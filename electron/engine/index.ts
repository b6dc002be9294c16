import * as v from 'valibot';
import { requestSchemas, type Call, type EngineEvent } from '../contracts/api/index.ts';
import { UserError } from '../contracts/errors.ts';
import { Workspace } from './cases/workspace.ts';
import type { Core, EngineOptions } from './core.ts';

export type { EngineOptions } from './core.ts';

export interface Engine {
  call: Call;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: EngineEvent) => void): () => void;
  /** Cancels running scans, and keeps what they had finished. */
  close: () => Promise<void>;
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
  const workspace = new Workspace(options);
  const { core } = workspace.own;
  return {
    core,
    async call(name, input) {
      const valid = validate(name, input);
      return (await workspace.call(name, valid)) as never;
    },
    onEvent(listener) {
      core.listeners.add(listener);
      return () => core.listeners.delete(listener);
    },
    close: () => workspace.close(),
  };
}
