import type { GenericSchema, InferOutput } from 'valibot';

type Schemas = Record<string, GenericSchema>;

/** The engine's side of one group of requests. */
export type Handlers<Requests extends Schemas, Replies extends Record<keyof Requests, unknown>> = {
  [Name in keyof Requests]: (
    input: InferOutput<Requests[Name]>,
  ) => Replies[Name] | Promise<Replies[Name]>;
};
