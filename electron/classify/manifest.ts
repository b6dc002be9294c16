import * as v from 'valibot';

/** A bare name, so that a pack can never point outside its folder. */
const fileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'not a plain file name'));

const tensorSchema = v.object({
  type: v.picklist(['int32', 'int64', 'float32']),
  dims: v.array(v.number()),
  data: v.array(v.number()),
});

/** What the trained model gave for one input; every provider must reproduce it. */
const knownAnswerSchema = v.object({
  inputs: v.record(v.string(), tensorSchema),
  outputs: v.record(v.string(), v.array(v.number())),
});

export const manifestSchema = v.object({
  format: v.literal(1),
  name: v.string(),
  /** Which code runs the pack: a key of `kinds`. */
  kind: v.string(),
  title: v.string(),
  summary: v.string(),
  files: v.record(
    fileName,
    v.object({
      bytes: v.number(),
      sha256: v.string(),
      /** Where `models install` fetches a file that is too large to ship. */
      url: v.optional(v.string()),
    }),
  ),
  graph: v.optional(
    v.object({
      cpu: fileName,
      /** Floating-point weights for accelerators; without it the pack runs on the CPU only. */
      gpu: v.optional(fileName),
      /** The largest difference allowed from a known answer. */
      tolerance: v.number(),
      knownAnswers: v.pipe(v.array(knownAnswerSchema), v.minLength(1)),
    }),
  ),
  /** Read by the pack's kind. */
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type KnownAnswer = v.InferOutput<typeof knownAnswerSchema>;
export type Graph = NonNullable<Manifest['graph']>;
