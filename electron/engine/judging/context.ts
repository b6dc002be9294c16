import type { Analysis } from '../../contracts/analysis.ts';
import type { Judgement } from '../../contracts/judgement.ts';
import { judge, judgeVersion } from '../../judge/index.ts';
import { readMailbox } from '../../store/mailbox.ts';
import { fingerprint } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import { resourcesFolder } from '../paths.ts';

type Evidence = ReturnType<typeof import('../../evidence/index.ts').createEvidence>;

let evidence: Promise<Evidence> | undefined;

function loadEvidence(): Promise<Evidence> {
  return (evidence ??= import('../../evidence/index.ts').then(({ createEvidence }) =>
    createEvidence(resourcesFolder),
  ));
}

/** A reader digests everyone whom the user writes to, so it is kept while the mailbox stays the same. */
const readers = new WeakMap<
  Core,
  { digest: string; read: ReturnType<Evidence['mailboxReader']> }
>();

export interface Context {
  /** Verdicts reached under an equal name still hold, unless their sender's history has changed. */
  name: string;
  /** Loads the lists that mailbox cues need, which a rescan of unchanged mail never does. */
  prepare(): Promise<(analysis: Analysis) => Judgement>;
}

/** Everything that a verdict depends on beyond the message itself, as it stands now. */
export async function currentContext(core: Core): Promise<Context> {
  const personal = await core.hooks.personalLayer?.();
  const settings = core.settings();
  const { sensitivity } = settings;
  const mailbox = readMailbox(core.db, settings);
  return {
    name: fingerprint([judgeVersion, sensitivity, mailbox.digest, personal?.version]),
    async prepare() {
      const loaded = await loadEvidence();
      if (readers.get(core)?.digest !== mailbox.digest) {
        readers.set(core, { digest: mailbox.digest, read: loaded.mailboxReader(mailbox) });
      }
      const mailboxCues = readers.get(core)!.read;
      return (analysis) => {
        const cues = mailboxCues(analysis);
        return judge(analysis, {
          sensitivity,
          mailboxCues: cues,
          personal: personal?.opinion(analysis, cues),
        });
      };
    },
  };
}
