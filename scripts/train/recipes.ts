import type { Recipe } from './recipe.ts';

export const recipes: Record<string, () => Promise<{ recipe: Recipe }>> = {
  auto: () => import('./auto/recipe.ts'),
  'naive-bayes': () => import('./naive-bayes.ts'),
  cnn: () => import('./methods/cnn.ts'),
  bert: async () => ({ recipe: (await import('./methods/encoders.ts')).bert }),
  roberta: async () => ({ recipe: (await import('./methods/encoders.ts')).roberta }),
  'lora-llm': () => import('./methods/lora-llm.ts'),
  ocr: () => import('./ocr/recipe.ts'),
  sms: () => import('./methods/sms.ts'),
};
