import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
import { call } from '../../api/client.svelte.ts';
import { query } from '../../api/query.svelte.ts';

/** Attachments are not read for a message that the user only passes over. */
const lingerMs = 120;

interface Opened {
  readonly value: OpenedMessage | undefined;
  readonly error: string;
  /** The view's attachments have not been looked into yet. */
  readonly inspecting: boolean;
}

/** Gives a message at once, and then again with what its attachments hold. */
export function openMessage(wanted: () => { sha256: string; revision: string }): Opened {
  const sha256 = $derived(wanted().sha256);
  const revision = $derived(wanted().revision);
  const glanced = query(
    () => {
      void revision;
      return call('messages.open', { sha256, glance: true });
    },
    { live: false },
  );

  const withFiles = $derived(glanced.value?.view?.attachments.length && glanced.value.row.sha256);
  const inspected = query(
    async () => {
      const asked = withFiles;
      if (!asked) return undefined;
      await new Promise((resolve) => setTimeout(resolve, lingerMs));
      return asked === withFiles ? call('messages.open', { sha256: asked }) : undefined;
    },
    { live: false },
  );

  const whole = $derived(
    withFiles && inspected.value?.row.sha256 === withFiles ? inspected.value : undefined,
  );
  const value = $derived(
    whole ? { ...glanced.value!, view: whole.view, problem: whole.problem } : glanced.value,
  );
  const error = $derived(glanced.error || inspected.error);
  return {
    get value() {
      return error ? undefined : value;
    },
    get error() {
      return error;
    },
    get inspecting() {
      return !!withFiles && !whole;
    },
  };
}
