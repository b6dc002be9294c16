import type { Analysis } from '../../contracts/analysis.ts';
import type { MessageView } from '../../contracts/api/messages.ts';
import { isWarning, type Sensitivity } from '../../contracts/judgement.ts';
import type { Channel, Message, ParseOptions } from '../../contracts/message.ts';
import { judge } from '../../judge/index.ts';
import { inspectAttachments } from '../../parse/attachments/index.ts';
import { parseMessage, parsePasted } from '../../parse/index.ts';
import { encodeMessage, type EncodedMessage } from '../../store/encode.ts';
import { floor } from '../workers/serve.ts';
import { analyse } from './analyse.ts';
import type { Cascade } from './models.ts';
import { viewOf } from './view.ts';
import { hasUnreadPictures, readPictures } from './writing.ts';

export interface Reading {
  channel: Channel;
  /** What the source could not supply. */
  gaps?: string[];
  trustedServer?: string;
  /** The bytes are UTF-8 text that a person pasted, and need not be a whole message. */
  pasted?: boolean;
}

export interface Judging extends Reading {
  cascade: Cascade;
  sensitivity: Sensitivity;
}

type Detail = Pick<ParseOptions, 'layout'> & { glance?: boolean };

const convertMsg: ParseOptions['convertMsg'] = async (file) =>
  (await import('../../sources/outlook/msg.ts')).convertMsg(Buffer.from(file));

async function read(bytes: Uint8Array, reading: Reading, detail: Detail): Promise<Message> {
  const options = { channel: reading.channel, trustedServer: reading.trustedServer, ...detail };
  const message = reading.pasted
    ? parsePasted(new TextDecoder().decode(bytes), options)
    : parseMessage(bytes, options);
  message.gaps.push(...(reading.gaps ?? []));
  if (!detail.glance) await inspectAttachments(message, { ...options, convertMsg });
  return message;
}

/** Reading a picture's words costs as much as 20 messages, so it waits until they could matter. */
async function readAndAnalyse(
  bytes: Uint8Array,
  input: Reading & { cascade: Cascade },
  layout = false,
): Promise<{ message: Message; analysis: Analysis }> {
  const message = await read(bytes, input, { layout });
  if (input.cascade.weighed && hasUnreadPictures(message)) {
    const analysis = await analyse(message, input.cascade);
    if (isWarning(judge(analysis, { sensitivity: 'low' }).verdict)) return { message, analysis };
  }
  await readPictures(message);
  return { message, analysis: await analyse(message, input.cascade) };
}

/** What a worker can do with one message's bytes. */
export const jobs = {
  async analyse(bytes: Uint8Array, input: Reading & { cascade: Cascade }): Promise<Analysis> {
    return (await readAndAnalyse(bytes, input)).analysis;
  },

  async analyseForStore(bytes: Uint8Array, input: Judging): Promise<EncodedMessage> {
    const { analysis } = await readAndAnalyse(bytes, input);
    await floor.pass();
    return encodeMessage(analysis, judge(analysis, { sensitivity: input.sensitivity }));
  },

  async analyseAndView(
    bytes: Uint8Array,
    input: Judging,
  ): Promise<{ analysis: Analysis; view: MessageView }> {
    const { message, analysis } = await readAndAnalyse(bytes, input, true);
    return { analysis, view: viewOf(message, analysis, input.sensitivity) };
  },

  /** For a message that is analysed already; loads no model. */
  async view(
    bytes: Uint8Array,
    input: Reading & { analysis: Analysis; sensitivity: Sensitivity; glance: boolean },
  ): Promise<MessageView> {
    const { analysis, sensitivity, glance } = input;
    const message = await read(bytes, input, { layout: true, glance });
    // A reader is also shown words that the verdict did not need.
    await readPictures(message);
    return viewOf(message, analysis, sensitivity);
  },
};

export type Jobs = typeof jobs;
