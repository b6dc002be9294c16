/** English function words, and the pieces that contractions break into. */
export const stopWords: ReadonlySet<string> = new Set(
  `about above after again against all am an and any are aren as at be because been before being
  below between both but by can couldn did didn do does doesn doing don down during each few for
  from further had hadn has hasn have haven having he her here hers herself him himself his how if
  in into is isn it its itself just ll me more most mustn my myself no nor not now of off on once
  only or other our ours ourselves out over own re same she should shouldn so some such than that
  the their theirs them themselves then there these they this those through to too under until up
  ve very was wasn we were weren what when where which while who whom why will with wouldn you your
  yours yourself yourselves`.split(/\s+/),
);
