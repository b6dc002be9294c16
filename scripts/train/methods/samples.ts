import { hash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Label } from '../../../electron/contracts/analysis.ts';
import { UserError } from '../../../electron/contracts/errors.ts';
import type { Channel, Message } from '../../../electron/contracts/message.ts';
import { parseMessage } from '../../../electron/parse/index.ts';
import { findLabelled, type LabelledContainer } from '../../../electron/sources/labelled.ts';

export interface Sample {
  label: Label;
  source: string;
  bytes: Uint8Array;
  message: Message;
  /** From 0 to 1, by a hash of the wording: every split takes its test set from the top. */
  position: number;
}

const isPaperMail = (source: string): boolean => /^(?:nazario|enron)\b/.test(source);
export const isPaperText = (source: string): boolean => source === 'sms-mishra-soni';

/** Copies of one message differ in their subjects, numbers and endings, so those do not count. */
function positionOf({ subject, body }: Message): number {
  const letters = (body.folded || subject.folded).slice(0, 2000).replace(/\P{L}/gu, '');
  return hash('sha256', letters.slice(0, 160), 'buffer').readUIntBE(0, 6) / 2 ** 48;
}

function toSample(bytes: Uint8Array, channel: Channel, label: Label, source: string): Sample {
  const message = parseMessage(bytes, { channel });
  return { label, source, bytes, message, position: positionOf(message) };
}

export function textSample(text: string, label: Label, source: string): Sample {
  const bytes = Buffer.from(`Subject: \nContent-Type: text/plain; charset=utf-8\n\n${text}\n`);
  return toSample(bytes, 'sms', label, source);
}

/** Without duplicates, of which the first is kept, and in order of position. */
export function distinct(samples: Sample[]): Sample[] {
  const byPosition = new Map(samples.toReversed().map((sample) => [sample.position, sample]));
  return [...byPosition.values()].sort((a, b) => a.position - b.position);
}

async function readContainer(container: LabelledContainer, channel: Channel): Promise<Sample[]> {
  const samples: Sample[] = [];
  for await (const found of container.messages(() => {})) {
    if (!('bytes' in found)) continue;
    if (found.channel !== channel) break;
    try {
      samples.push(toSample(found.bytes, channel, container.label, container.source));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.error(`Left out a message of ${container.path}: ${error.message}`);
    }
  }
  return samples;
}

/**
 * The distinct messages of labelled folders. A folder that holds preferred sources gives those
 * alone; any other, such as the user's own, is read whole.
 */
export async function readSamples(
  folders: string[],
  channel: Channel,
  preferred: (source: string) => boolean = () => true,
): Promise<Sample[]> {
  const samples: Sample[][] = [];
  for (const folder of folders) {
    const containers = await findLabelled(folder);
    const chosen = containers.filter(({ source }) => preferred(source));
    for (const container of chosen.length > 0 ? chosen : containers) {
      samples.push(await readContainer(container, channel));
    }
  }
  return distinct(samples.flat());
}

export const twoClasses: Label[] = ['legitimate', 'phishing'];

/** Nazario and Enron, or the user's own legitimate and phishing mail. */
export async function readPaperMail(folders: string[]): Promise<Sample[]> {
  const samples = await readSamples(folders, 'mail', isPaperMail);
  return samples.filter(({ label }) => twoClasses.includes(label));
}

export function between(samples: Sample[], from: number, to: number): Sample[] {
  return samples.filter(({ position }) => position >= from && position < to);
}

/** As many of each label as the rarest has, and no more than `most` in all. */
export function balanced(samples: Sample[], most = Infinity): Sample[] {
  const groups = [...Map.groupBy(samples, ({ label }) => label).values()];
  const each = Math.min(most / groups.length, ...groups.map(({ length }) => length));
  return distinct(groups.flatMap((group) => group.slice(0, each)));
}

export function requireLabels(samples: Sample[], labels: readonly Label[], what: string): void {
  const least = 10;
  for (const label of labels) {
    const count = samples.filter((sample) => sample.label === label).length;
    if (count >= least) continue;
    throw new UserError(
      `Training needs ${least} or more distinct ${label} ${what} outside the test split, and has ${count}.`,
    );
  }
}

/** Replaces a folder with the samples, laid out for `lurelight evaluate`. */
export async function writeSamples(folder: string, samples: Sample[]): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  for (const [index, { label, source, bytes }] of samples.entries()) {
    await mkdir(join(folder, label, source), { recursive: true });
    await writeFile(join(folder, label, source, `${index}.eml`), bytes);
  }
}
