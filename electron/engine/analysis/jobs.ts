import type { Analysis } from '../../contracts/analysis.ts';
import type { MessageView } from '../../contracts/api/messages.ts';
import type { Sensitivity } from '../../contracts/judgement.ts';
import type { Channel, Message } from '../../contracts/message.ts';
import { judge } from '../../judge/index.ts';
import { inspectAttachments } from '../../parse/attachments/index.ts';
import { parseMessage, parsePasted } from '../../parse/index.ts';
import { encodeMessage, type EncodedMessage } from '../../store/encode.ts';
import { analyse } from './analyse.ts';
import type { Cascade } from './models.ts';
import { viewOf } from './view.ts';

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

async function read(bytes: Uint8Array, reading: Reading, layout = false): Promise<Message> {
  const options = { channel: reading.channel, trustedServer: reading.trustedServer, layout };
  const message = reading.pasted
    ? parsePasted(new TextDecoder().decode(bytes), options)
    : parseMessage(bytes, options);
  message.gaps.push(...(reading.gaps ?? []));
  await inspectAttachments(message, options);
  return message;
}

/** What a worker can do with one message's bytes. */
export const jobs = {
  async analyse(bytes: Uint8Array, input: Reading & { cascade: Cascade }): Promise<Analysis> {
    return analyse(await read(bytes, input), input.cascade);
  },

  async analyseForStore(bytes: Uint8Array, input: Judging): Promise<EncodedMessage> {
    const analysis = await analyse(await read(bytes, input), input.cascade);
    return encodeMessage(analysis, judge(analysis, { sensitivity: input.sensitivity }));
  },

  async analyseAndView(
    bytes: Uint8Array,
    input: Judging,
  ): Promise<{ analysis: Analysis; view: MessageView }> {
    const message = await read(bytes, input, true);
    const analysis = await analyse(message, input.cascade);
    return { analysis, view: viewOf(message, analysis, input.sensitivity) };
  },

  /** For a message that is analysed already; loads no model. */
  async view(
    bytes: Uint8Array,
    input: Reading & Pick<Analysis, 'attached'> & { sensitivity: Sensitivity },
  ): Promise<MessageView> {
    return viewOf(await read(bytes, input, true), input, input.sensitivity);
  },
};

export type Jobs = typeof jobs;
