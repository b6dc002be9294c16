import { caseExtension } from '../../../electron/contracts/api/cases.ts';
import { call } from '../../api/client.svelte.ts';
import { go, triage, warnings } from '../../state/navigation.svelte.ts';
import { openCase } from '../../state/open-case.svelte.ts';
import { toast } from '../../state/toasts.svelte.ts';
import { defuse } from '../../ui/format.ts';

export const caseFileTypes = [{ name: 'Lurelight case', extensions: [caseExtension] }];

/** Leaves the page first, so that nothing on screen still refers to the mail that is being put away. */
export async function switchCase(request: () => Promise<void>): Promise<void> {
  go('cases');
  await request();
  triage.filter = { verdicts: warnings };
  openCase.details = await call('case.get', {});
  toast(
    openCase.details
      ? `Opened the case ${defuse(openCase.details.name)}.`
      : 'Case closed. This is your own mail again.',
  );
}

export async function chooseCase(): Promise<void> {
  const [path] = await call('shell.chooseToOpen', {
    title: 'Open a case',
    choose: 'file',
    fileTypes: caseFileTypes,
  });
  if (path) await openCaseFile(path);
}

export function openCaseFile(path: string): Promise<void> {
  return switchCase(() => call('cases.open', { path }));
}

export function closeCase(): Promise<void> {
  return switchCase(() => call('cases.close', {}));
}

/** A fresh engine starts on the user's own mail, where further work on the case must not land. */
export async function reopenAfterCrash(): Promise<void> {
  const path = openCase.details?.path;
  const recent = path && (await call('cases.recent', {})).find((one) => one.path === path);
  if (recent) await switchCase(() => call('cases.reopen', { id: recent.id }));
}
