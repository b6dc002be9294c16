import type { AccountReplies, accountRequests } from '../../contracts/api/accounts.ts';
import type { Handlers } from '../../contracts/api/door.ts';
import { UserError } from '../../contracts/errors.ts';
import { presets } from '../../sources/imap/presets.ts';
import { problemOf } from '../../sources/imap/problems.ts';
import {
  findMovable,
  findQuarantined,
  lastQuarantineFolder,
  readQuarantineLog,
} from '../../store/accounts/quarantine.ts';
import type { Core } from '../core.ts';
import { removeSource } from '../scan/handlers.ts';
import { Accounts } from './accounts.ts';
import { Quarantine } from './quarantine.ts';

function joinCore({ hooks }: Core, accounts: Accounts): void {
  hooks.readers.push((location) => {
    if (!location.path.startsWith('imaps://')) return undefined;
    const unsaved = 'This message is on a server. Add its account to read it.';
    return (
      accounts.at(location.path)?.reader.read(location) ?? Promise.reject(new UserError(unsaved))
    );
  });
  hooks.beforeRemovingSource.push(({ path }) => {
    const account = accounts.at(path);
    return account && accounts.forget(account);
  });
  hooks.beforeErasing.push(async () => {
    for (const account of accounts.all()) await accounts.forget(account);
  });
  hooks.beforeClosing.push(() => accounts.close());
}

export function accountHandlers(core: Core): Handlers<typeof accountRequests, AccountReplies> {
  const accounts = new Accounts(core);
  const quarantine = new Quarantine(core, accounts);
  joinCore(core, accounts);

  return {
    'accounts.list': () => accounts.all().map((account) => account.describe()),
    'accounts.presets': () => presets,
    'accounts.signIn': (request) =>
      accounts.credentials.signIn(request, (url) => core.emit({ type: 'sign-in', url })),
    'accounts.cancelSignIn': () => accounts.credentials.cancelSignIn(),
    'accounts.test': (draft) =>
      accounts.listFolders(draft).then(
        (folders) => ({ folders, problem: null }),
        (error) => ({ folders: [], problem: problemOf(error) }),
      ),
    'accounts.save': async (draft) => (await accounts.save(draft)).describe(),
    async 'accounts.remove'({ id }) {
      const account = accounts.get(id);
      await accounts.forget(account);
      const source = accounts.sourceAt(account.saved.url);
      if (source) await removeSource(core, source);
    },
    async 'accounts.sync'({ id }) {
      const account = accounts.get(id);
      await accounts.syncNow(account);
      return account.describe();
    },
    'accounts.watch': () => accounts.watch(),

    'quarantine.plan': ({ filter }) => ({
      quarantined: findQuarantined(core.db, filter),
      movable: accounts
        .all()
        .map((account) => ({
          account: account.describe(),
          sha256s: findMovable(core.db, account.saved.id, filter),
          lastFolder: lastQuarantineFolder(core.db, account.saved.id),
        }))
        .filter(({ sha256s }) => sha256s.length > 0),
    }),
    'quarantine.move': ({ account, sha256s, folder }) => quarantine.move(account, sha256s, folder),
    'quarantine.undo': ({ entries }) => quarantine.undo(entries),
    'quarantine.log': ({ offset, limit }) => readQuarantineLog(core.db, offset, limit),
  };
}
