import { basename, relative, resolve, sep } from 'node:path';
import type { Label } from '../contracts/analysis.ts';
import { UserError } from '../contracts/errors.ts';
import { exampleLabels, type ExampleLabel } from '../contracts/evaluation.ts';
import type { Container, FoundMessage } from '../contracts/source.ts';
import { findContainers } from './index.ts';

export type FineLabel = ExampleLabel;

export interface Labelling {
  /** `fraud` counts as phishing; so does `prize`, which may fairly be called spam too. */
  label: Label;
  fineLabel: FineLabel;
  /** The file's name before its label; under a label's folder, the first other folder's name. */
  source: string;
}

export type LabelledContainer = Container & Labelling;
export type LabelledMessage = FoundMessage & Labelling;

const fineLabels = new Map<string, FineLabel>([
  ...exampleLabels.map((label) => [label, label] as const),
  ['ham', 'legitimate'],
]);

/** The label nearest to the file wins: its own name's, then each folder's going up. */
function labellingOf(root: string, path: string): Labelling | undefined {
  const folders = relative(root, path).split(sep);
  const parts = (folders.pop() || basename(path)).split('.');
  const isLabel = (name: string): boolean => fineLabels.has(name.toLowerCase());
  const name = parts.findLast(isLabel) ?? folders.findLast(isLabel);
  const fineLabel = fineLabels.get(name?.toLowerCase() ?? '');
  if (!fineLabel) return undefined;
  const ownName = parts.slice(0, Math.max(0, parts.findLastIndex(isLabel))).join('.');
  return {
    label: fineLabel === 'fraud' || fineLabel === 'prize' ? 'phishing' : fineLabel,
    fineLabel,
    source: ownName || (folders.find((folder) => !isLabel(folder)) ?? basename(resolve(root))),
  };
}

async function* asTexts(messages: AsyncIterable<FoundMessage>): AsyncGenerator<FoundMessage> {
  for await (const found of messages) yield 'bytes' in found ? { ...found, channel: 'sms' } : found;
}

/** The files of a labelled folder. Mail without a label is an error, since it would go uncounted. */
export async function findLabelled(root: string): Promise<LabelledContainer[]> {
  const labelled: LabelledContainer[] = [];
  for await (const container of findContainers(root)) {
    const labelling = labellingOf(root, container.path);
    if (!labelling) {
      throw new UserError(
        `${container.path}: It has no label. Put it in a folder named legitimate, spam or phishing, or name it like x.phishing.mbox.`,
      );
    }
    const holdsTexts = [basename(container.path), labelling.source].some((name) =>
      name.startsWith('sms-'),
    );
    const messages: Container['messages'] = (onProgress) =>
      holdsTexts ? asTexts(container.messages(onProgress)) : container.messages(onProgress);
    labelled.push({ ...container, ...labelling, messages });
  }
  return labelled;
}

/** Every message of a labelled folder, unreadable ones included. */
export async function* readLabelled(root: string): AsyncGenerator<LabelledMessage> {
  for (const container of await findLabelled(root)) {
    const { label, fineLabel, source } = container;
    for await (const found of container.messages(() => {})) {
      yield { ...found, label, fineLabel, source };
    }
  }
}
