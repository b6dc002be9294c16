import { Parser } from 'htmlparser2';

/** Applies an edit to each run of text in a page, leaving its markup, styles and scripts alone. */
export function editHtmlText(html: string, edit: (text: string) => string): string {
  const pieces: string[] = [];
  let copied = 0;
  let inCode = false;
  const parser = new Parser(
    {
      onopentagname: (name) => (inCode = name === 'style' || name === 'script' || name === 'title'),
      onclosetag: () => (inCode = false),
      ontext: (text) => {
        const start = html.indexOf(text, Math.max(copied, parser.startIndex));
        if (inCode || start < 0) return;
        pieces.push(html.slice(copied, start), edit(text));
        copied = start + text.length;
      },
    },
    { decodeEntities: false },
  );
  parser.end(html);
  return pieces.join('') + html.slice(copied);
}
