const signs: Record<string, RegExp> = {
  en: /\b(?:the|and|you|your|to|of|is|for)\b/g,
  de: /\b(?:und|der|die|sie|ihre?|nicht|für|ist)\b/g,
  fr: /\b(?:vous|votre|les|et|pour|est|des|nous)\b/g,
  es: /\b(?:el|los|su|tu|y|una|las|del)\b/g,
  pt: /\b(?:você|seu|sua|não|uma|os|ao|em)\b/g,
  nl: /\b(?:het|een|uw|van|niet|voor|wij|je)\b/g,
  it: /\b(?:il|di|che|tuo|della|per|non|gli)\b/g,
  ja: /[\u3041-\u3096]{2}/g,
  zh: /[\u4e00-\u9fff]{6}/g,
};

/** A rough guess, good enough to weigh the classes evenly within each language. */
export function guessLanguage(text: string): string {
  const opening = text.slice(0, 600).toLowerCase();
  let best = { language: 'other', count: 1 };
  for (const [language, sign] of Object.entries(signs)) {
    const count = opening.match(sign)?.length ?? 0;
    if (count > best.count) best = { language, count };
  }
  return best.language;
}
