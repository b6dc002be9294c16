import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, inject } from 'vitest';
import { launch, type App, type LaunchOptions } from './launch.ts';

export type { App };
export const runtime = inject('runtime')!;

/** `describe`, skipped where no window can be opened. */
export const describeWindow = describe.skipIf(!runtime);

export function launchApp(options?: LaunchOptions): Promise<App> {
  return launch(runtime, options);
}

/** Axe's serious and critical findings on what the page now shows. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); 0`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
    );
}
