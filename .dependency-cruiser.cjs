const stages = 'sources|parse|evidence|classify|judge|store|report';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    // A component may draw itself, as an attached message does.
    forbid(
      'no-cycles',
      { path: '^(.+)$' },
      { pathNot: '^$1$', circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'contracts-stand-alone',
      { path: '^electron/contracts/' },
      { pathNot: '^electron/contracts/|node_modules/valibot/' },
    ),
    forbid(
      'stages-share-only-contracts',
      { path: `^electron/(${stages})/` },
      { path: '^(electron|renderer)/', pathNot: '^electron/(contracts|$1)/' },
    ),
    forbid(
      'engine-knows-no-shell',
      { path: `^electron/(engine|${stages})/` },
      { path: '^electron/(main|preload|cli)/|^renderer/|node_modules/electron/' },
    ),
    forbid(
      'shells-use-the-engine',
      { path: '^electron/(main|preload|cli)/' },
      { path: '^(electron|renderer)/', pathNot: '^electron/(contracts|engine|$1)/' },
    ),
    forbid(
      'renderer-sees-only-contracts',
      { path: '^renderer/' },
      { path: '^electron/', pathNot: '^electron/contracts/' },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
