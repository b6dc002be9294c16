import type { CaseDetails, CaseReplies, caseRequests } from '../../contracts/api/cases.ts';
import type { Handlers } from '../../contracts/api/door.ts';
import { UserError } from '../../contracts/errors.ts';
import { consolidate, readCase, updateCase, type CaseChoices } from '../../store/cases/details.ts';
import { countEmbedded, dropEmbedded } from '../../store/cases/embedded.ts';
import { addToLog, readLog } from '../../store/cases/log.ts';
import { hasOutdated, versionsInUse } from '../../store/cases/versions.ts';
import { storedSources } from '../../store/sources.ts';
import { analysisVersions } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import { findStored } from '../messages/stored.ts';
import { catchUp, takeCustody } from './custody.ts';
import { describeSource } from './hashes.ts';
import { reanalyseCase } from './reanalyse.ts';
import { relocateSource, verifyCase } from './verify.ts';

function describeChanges(before: CaseChoices, after: CaseChoices): string[] {
  return [
    before.name !== after.name && `Renamed from “${before.name}” to “${after.name}”.`,
    before.examiner !== after.examiner && `The examiner is now ${after.examiner || 'unnamed'}.`,
    before.embeds !== after.embeds &&
      `Flagged mail is ${after.embeds ? 'now' : 'no longer'} embedded.`,
  ].filter((change) => change !== false);
}

export function caseHandlers(core: Core): Handlers<typeof caseRequests, CaseReplies> {
  const { db } = core;
  let running: AbortController | undefined;
  const cancel = (): void => running?.abort(new UserError('Stopped. Nothing was recorded.'));
  if (readCase(db)) takeCustody(core);
  core.hooks.beforeClosing.push(cancel);

  function details(): CaseDetails {
    const found = readCase(db);
    if (!found) throw new UserError(`${db.path || 'This database'} is not a case.`);
    return found;
  }

  async function change<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    details();
    const result = await work();
    if (!core.closed) consolidate(db);
    core.changed();
    return result;
  }

  /** Work that reads every source must have them to itself. */
  async function alone<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    if (running || core.scanner.busy)
      throw new UserError('The case is busy. Try again when that is done.');
    const { signal } = (running = new AbortController());
    return change(() => work(signal)).finally(() => (running = undefined));
  }

  async function isOutdated(): Promise<boolean> {
    try {
      return core.policy.verdictsFrozen || hasOutdated(db, await analysisVersions(core.models()));
    } catch (error) {
      // The case names a model that this computer lacks, which is no reason not to show it.
      if (error instanceof UserError) return true;
      throw error;
    }
  }

  return {
    'case.get': () => readCase(db),
    'case.describe': async () => ({
      ...details(),
      ...countEmbedded(db),
      sources: storedSources(db).map((source) => describeSource(db, source)),
      versions: versionsInUse(db),
      outdated: await isOutdated(),
    }),
    'case.update': (changes) =>
      change(async () => {
        const before = details();
        const { name = before.name, examiner = before.examiner, embeds = before.embeds } = changes;
        db.transaction(() => {
          updateCase(db, { name, examiner, embeds });
          for (const text of describeChanges(before, details())) addToLog(db, 'case', text);
          if (!embeds) dropEmbedded(db);
        });
        core.policy.keepFlagged = embeds;
        await catchUp(core);
      }),
    'case.note': ({ text, sha256 }) =>
      change(() => addToLog(db, 'note', text, sha256 && findStored(core, sha256).sha256)),
    'case.log'(range) {
      details();
      return readLog(db, range);
    },
    'case.verify': () => alone((signal) => verifyCase(core, signal)),
    'case.relocate': ({ source, path }) =>
      alone((signal) => relocateSource(core, source, path, signal)),
    'case.reanalyse': () => alone(() => reanalyseCase(core)),
    'case.cancel': cancel,
  };
}
