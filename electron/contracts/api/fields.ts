import * as v from 'valibot';

export const integer = v.pipe(v.number(), v.integer());
export const count = v.pipe(integer, v.minValue(0));
export const sha256Schema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** One page of a long list. */
export const paging = { offset: count, limit: v.pipe(count, v.maxValue(1000)) };
