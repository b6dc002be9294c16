import type { Recipe } from './recipe.ts';

export const recipes: Record<string, () => Promise<{ recipe: Recipe }>> = {};
