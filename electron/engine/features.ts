import type { workspaceRequests } from '../contracts/api/cases.ts';
import type { Handlers } from '../contracts/api/door.ts';
import type { Replies, requestSchemas } from '../contracts/api/index.ts';
import { accountHandlers } from './accounts/handlers.ts';
import { caseHandlers } from './cases/handlers.ts';
import type { Core } from './core.ts';
import { evaluationHandlers } from './evaluate/handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { learningHandlers } from './learning/handlers.ts';
import { messageHandlers } from './messages/handlers.ts';
import { modelHandlers } from './models/handlers.ts';
import { scanHandlers } from './scan/handlers.ts';
import { settingsHandlers } from './settings.ts';

/** Each feature adds its handlers here, and its hooks to the core while it makes them. */
export function createHandlers(
  core: Core,
): Handlers<Omit<typeof requestSchemas, keyof typeof workspaceRequests>, Replies> {
  return {
    ...scanHandlers(core),
    ...messageHandlers(core),
    ...accountHandlers(core),
    ...learningHandlers(core),
    ...settingsHandlers(core),
    ...modelHandlers(core),
    ...exportHandlers(core),
    ...evaluationHandlers(core),
    ...caseHandlers(core),
  };
}
