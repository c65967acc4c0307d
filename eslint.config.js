import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each layer, named by a package's nx tag, and the layers that it may import. */
const below = ['core', 'numerics', 'plugin', 'formats', 'models', 'summarizer'];
const layers = {
  core: [],
  numerics: [],
  plugin: ['core', 'numerics'],
  formats: ['core'],
  models: ['core'],
  summarizer: ['core', 'numerics', 'plugin', 'models'],
  experiments: below,
  workers: [...below, 'experiments'],
  web: [...below, 'experiments', 'workers'],
  server: [...below, 'experiments', 'workers', 'web'],
  cli: [...below, 'experiments', 'workers', 'server'],
  tool: [...below, 'experiments', 'workers', 'web', 'server', 'cli', 'tool'],
};

export default typescript.config(
  { ignores: ['**/dist', '.nx', 'coverage'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.jest } },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          allow: ['/(core|text-normalization)/src/[a-z-]+\\.fixture\\.js$'],
          checkDynamicDependenciesExceptions: ['@sumwright/**'],
          depConstraints: Object.entries(layers).map(([layer, allowed]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: allowed.map((other) => `layer:${other}`),
          })),
        },
      ],
    },
  },
);
