import type { Page } from 'playwright-core';

/** The parts of the Messages page, as a screen reader finds them. */
export function messagesPage(page: Page) {
  const list = page.getByRole('listbox', { name: 'Messages' });
  const reader = page.getByRole('region', { name: 'Message', exact: true });
  const search = page.getByRole('searchbox', { name: 'Search mail' });
  const scope = (name: string) => page.getByRole('radio', { name, exact: true }).check();
  return {
    list,
    reader,
    search,
    scope,
    rows: list.getByRole('option'),
    selected: list.getByRole('option', { selected: true }),
    verdict: reader.getByRole('region', { name: 'Verdict' }).first(),
    count: page.getByRole('region', { name: 'Message list' }).getByRole('status'),
    /** Searches all mail for a subject, and waits until that message is open. */
    async open(subject: string): Promise<void> {
      await scope('All');
      await search.fill(subject);
      await reader.getByRole('heading', { name: subject }).first().waitFor();
    },
  };
}

export async function toast(page: Page, text: string | RegExp): Promise<void> {
  const statuses = page.getByRole('status');
  await statuses
    .getByText(text)
    .first()
    .waitFor()
    .catch(async (cause: unknown) => {
      const shown = JSON.stringify(await statuses.allInnerTexts());
      throw new Error(`No toast said ${text}. The page says ${shown}.`, { cause });
    });
}

/** Drops files from the desktop on the middle of the window. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  await session.detach();
}
