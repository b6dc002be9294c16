/** Raise it when parsing or cues would give the same bytes another analysis. */
export const analysisVersion = 2;
