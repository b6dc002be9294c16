import { resolve } from 'node:path';
import { workspaceRequests, type WorkspaceReplies } from '../../contracts/api/cases.ts';
import type { Handlers } from '../../contracts/api/door.ts';
import type { EngineEvent, RequestName } from '../../contracts/api/index.ts';
import { UserError } from '../../contracts/errors.ts';
import { readCase } from '../../store/cases/details.ts';
import { addToLog } from '../../store/cases/log.ts';
import { forgetCase, recentCases, rememberCase } from '../../store/cases/recent.ts';
import { startBackgroundWork } from '../background.ts';
import { Core, type EngineOptions } from '../core.ts';
import { createHandlers } from '../features.ts';
import { catchUp } from './custody.ts';
import { checkCaseFile, createCaseFile } from './file.ts';

interface Desk {
  core: Core;
  handlers: Record<string, (input: never) => unknown>;
}

/** Accounts belong to the user's own mail, and go on syncing into it while a case is open. */
const personal = /^(?:accounts\.|quarantine\.(?!plan))/;
const refusedInCase = /^accounts\.(?:signIn|test|save)$/;
const changesVerdicts =
  /^(?:messages\.(?:mark|undo)|settings\.set|learning\.(?:withdraw|reset)|sources\.remove)$/;

function openDesk(options: EngineOptions): Desk {
  const core = new Core(options);
  const handlers = createHandlers(core);
  if (options.background) startBackgroundWork(core);
  return { core, handlers };
}

/** A case shares nothing with the user's own database: it gets an engine of its own. */
export class Workspace {
  readonly own: Desk;
  #case: Desk | undefined;

  constructor(options: EngineOptions) {
    this.own = openDesk(options);
  }

  get #current(): Desk {
    return this.#case ?? this.own;
  }

  async call(name: RequestName, input: unknown): Promise<unknown> {
    if (name in workspaceRequests)
      return this.#handlers[name as keyof WorkspaceReplies](input as never);
    if (this.#case && refusedInCase.test(name)) {
      throw new UserError('Accounts belong to your own mail. Close the case first.');
    }
    const { core, handlers } = personal.test(name) ? this.own : this.#current;
    const reply = await handlers[name]!(input as never);
    if (core.policy.isCase && !core.closed && changesVerdicts.test(name)) {
      if (name === 'settings.set')
        addToLog(core.db, 'case', `Settings changed: ${JSON.stringify(input)}`);
      await catchUp(core);
      core.changed();
    }
    return reply;
  }

  async close(): Promise<void> {
    await Promise.all([this.#case?.core.close(), this.own.core.close()]);
  }

  readonly #handlers: Handlers<typeof workspaceRequests, WorkspaceReplies> = {
    'cases.create': ({ path, ...choices }) => {
      this.#checkIdle();
      createCaseFile(resolve(path), choices, this.#current.core.settings());
      return this.#open(path);
    },
    'cases.open': ({ path }) => this.#open(path),
    'cases.recent': () => recentCases(this.own.core.db),
    'cases.reopen': ({ id }) => {
      const recent = recentCases(this.own.core.db).find((one) => one.id === id);
      if (!recent) throw new UserError('That case is no longer among the recent ones.');
      return this.#open(recent.path);
    },
    'cases.forget': ({ id }) => {
      forgetCase(this.own.core.db, id);
      this.own.core.changed();
    },
    'cases.close': () => {
      if (this.#current === this.own && this.own.core.policy.isCase) {
        throw new UserError('Lurelight was started on this case. Quit to close it.');
      }
      return this.#switchTo(undefined);
    },
  };

  #checkIdle(): void {
    if (this.#current.core.scanner.busy)
      throw new UserError('A scan is running. Let it finish, or stop it first.');
  }

  #open(given: string): Promise<void> {
    const database = resolve(given);
    this.#checkIdle();
    checkCaseFile(database);
    const desk = openDesk({ ...this.own.core.options, database });
    desk.core.listeners.add((event: EngineEvent) => this.own.core.emit(event));
    return this.#switchTo(desk);
  }

  async #switchTo(next: Desk | undefined): Promise<void> {
    const previous = this.#case;
    this.#case = next;
    // The one that is closing may have been renamed.
    for (const desk of [previous, next])
      if (desk) rememberCase(this.own.core.db, readCase(desk.core.db)!);
    await previous?.core.close();
    this.own.core.changed();
  }
}
