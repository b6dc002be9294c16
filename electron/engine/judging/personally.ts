import type { Analysis } from '../../contracts/analysis.ts';
import { isWarning, type Circumstances, type Judgement } from '../../contracts/judgement.ts';
import { judge } from '../../judge/index.ts';

/** The personal layer's log-odds for a near copy of a marked message. */
const nearCopy = 10;

/** Spam and phishing share their templates, so only a near copy of marked spam loses its warning. */
export function judgePersonally(analysis: Analysis, circumstances: Circumstances): Judgement {
  const { personal, ...others } = circumstances;
  const judgement = judge(analysis, circumstances);
  if (judgement.verdict !== 'spam' || !personal) return judgement;
  if (personal.phishing < 0 || personal.spam >= nearCopy) return judgement;
  const own = judge(analysis, others);
  return isWarning(own.verdict) ? own : judgement;
}
