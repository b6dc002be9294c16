import { readdir } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { openPack } from '../../classify/index.ts';
import { countedStems } from '../../classify/naive-bayes/terms.ts';
import { fit, writePack, type Example } from '../../classify/naive-bayes/train.ts';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import type { NaiveBayesOptions, NaiveBayesSummary } from '../../contracts/training.ts';
import { parseMessage } from '../../parse/index.ts';
import { readLabelled } from '../../sources/labelled.ts';

/** The card is a README.md, which must not replace one of the user's own. */
async function requireFreeFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new UserError(`${folder}: No pack can be written there: ${errorMessage(error)}.`);
  });
  if (names.length === 0) return;
  const pack = await openPack(folder).catch(() => null);
  if (pack?.manifest.kind === 'naive-bayes') return;
  throw new UserError(
    `${folder}: It holds other files. Give a new folder, or an earlier naive Bayes pack to replace.`,
  );
}

/** `unreadable` has a sentence for each message that was left out. */
export async function trainNaiveBayes(
  folder: string,
  out: string,
  options: NaiveBayesOptions,
): Promise<NaiveBayesSummary & { unreadable: string[] }> {
  await requireFreeFolder(out);
  const examples: Example[] = [];
  const unreadable: string[] = [];
  for await (const found of readLabelled(folder)) {
    try {
      if ('problem' in found) throw new UserError(found.problem);
      const message = parseMessage(found.bytes, { channel: found.channel });
      examples.push({ label: found.label, terms: countedStems(message) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unreadable.push(`${found.location.path}, message ${found.location.index}: ${error.message}`);
    }
  }
  const summary = await writePack(fit(examples, options), out, basename(resolve(out)));
  return { ...summary, unreadable };
}
