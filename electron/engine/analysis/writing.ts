import { join } from 'node:path';
import { loadOcr } from '../../classify/ocr/index.ts';
import type { Message } from '../../contracts/message.ts';
import { lazy } from '../../parse/attachments/lazy.ts';
import { normalise } from '../../parse/normalise.ts';
import { resourcesFolder } from '../paths.ts';

const loadReader = lazy(() => loadOcr(join(resourcesFolder, 'ocr')));

export function hasUnreadPictures({ attachments }: Message): boolean {
  return attachments.some(({ inspection }) => {
    if (!inspection) return false;
    const { unreadPictures, message } = inspection;
    return unreadPictures.length > 0 || (message && hasUnreadPictures(message));
  });
}

/**
 * Adds the words in pictures to their attachments' text. They come last, so that its spans hold
 * whether or not they were read, and give no links: one misread letter would make a look-alike.
 */
export async function readPictures({ attachments }: Message): Promise<void> {
  for (const { inspection } of attachments) {
    if (inspection?.message) await readPictures(inspection.message);
    if (!inspection?.unreadPictures.length) continue;
    const read = await loadReader();
    const passages = [inspection.text.shown];
    for (const picture of inspection.unreadPictures.splice(0)) passages.push(await read(picture));
    inspection.text = normalise(passages.filter(Boolean).join('\n\n'));
  }
}
