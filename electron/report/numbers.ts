import type { HeadlineFigure, Interval } from '../contracts/evaluation.ts';

export function percent(fraction: number | null): string {
  return fraction === null ? '–' : `${(fraction * 100).toFixed(1)}%`;
}

export function percentRange([low, high]: Interval): string {
  return `${(low * 100).toFixed(1)} to ${percent(high)}`;
}

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function targetText({ target }: HeadlineFigure): string {
  return target ? `${target.bound} ${Number((target.value * 100).toFixed(1))}%` : '';
}
