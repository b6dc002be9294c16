import { limits } from '../../contracts/limits.ts';
import type { FoundMessage, Location } from '../../contracts/source.ts';
import type { Listed } from './batches.ts';
import { download, inFolder, searchUids, type Download, type OpenFolder } from './download.ts';
import { readPointer, writePointer } from './pointer.ts';
import { isSubstituteNotice } from './provider-limits.ts';
import { uidSet } from './uid-set.ts';

const tooLarge = `It is larger than ${limits.messageBytes / 1024 / 1024} MB.`;

function withheld(location: Location, problem: string): FoundMessage {
  const pointer = writePointer({ ...readPointer(location.pointer), serverId: '', withheld: true });
  return { location: { ...location, pointer }, problem };
}

function toMessage({ location, size }: Listed, answer: Download | undefined): FoundMessage {
  if (answer && 'refused' in answer) {
    return withheld(location, `The server would not send it (${answer.refused}).`);
  }
  if ((answer?.length ?? size) > limits.messageBytes) return { location, problem: tooLarge };
  if (!answer?.length) {
    return withheld(location, 'The server sent nothing for it; it may be a calendar item.');
  }
  const gaps = isSubstituteNotice(answer)
    ? ['The server seems to have sent a notice in place of the item itself.']
    : [];
  return { location, channel: 'mail', bytes: answer, gaps };
}

/** Tells mail that was deleted a moment ago from mail that the server passed over. */
async function findDeleted(open: OpenFolder, unanswered: number[]): Promise<Set<number>> {
  if (unanswered.length === 0) return new Set();
  const left = await inFolder(open, async (client) => {
    await client.noop();
    return searchUids(client, { uid: uidSet(unanswered) });
  });
  return new Set(unanswered.filter((uid) => !left.includes(uid)));
}

/** Accounts for every message of the batch that still exists, in the batch's order. */
export async function fetchBatch(
  open: OpenFolder,
  batch: Listed[],
): Promise<{ messages: FoundMessage[]; refused: number; gaveUp: boolean }> {
  const uids = batch
    .filter(({ size }) => size <= limits.messageBytes)
    .map(({ location }) => location.index);
  const { answers, unasked } = await download(open, uids);
  const unanswered = uids.filter((uid) => {
    const answer = answers.get(uid);
    return !unasked.has(uid) && !(answer instanceof Uint8Array && answer.length > 0);
  });
  const deleted = await findDeleted(open, unanswered);
  for (const uid of deleted) answers.delete(uid);
  return {
    messages: batch
      .filter(({ location }) => !deleted.has(location.index) && !unasked.has(location.index))
      .map((listed) => toMessage(listed, answers.get(listed.location.index))),
    refused: [...answers.values()].filter((answer) => 'refused' in answer).length,
    gaveUp: unasked.size > 0,
  };
}
