import { builtinModules } from 'node:module';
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
  mcp: [...below, 'experiments', 'workers', 'server'],
  cli: [...below, 'experiments', 'workers', 'server', 'mcp'],
  adapter: ['core', 'summarizer'],
  tool: [...below, 'experiments', 'workers', 'web', 'server', 'mcp', 'cli', 'adapter', 'tool'],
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
          allow: ['^#', '/(core|text-normalization)/src/[a-z-]+\\.fixture\\.js$'],
          checkDynamicDependenciesExceptions: ['@sumwright/**'],
          depConstraints: Object.entries(layers).map(([layer, allowed]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: allowed.map((other) => `layer:${other}`),
          })),
        },
      ],
    },
  },
  {
    // The library runs in browsers. What needs Node asks core's `nodeFor`, or is behind a condition.
    files: ['packages/*/src/**/*.ts'],
    ignores: [
      'packages/{experiments,formats,workers}/**',
      'packages/core/src/{testing/**,platform/files.ts}',
      'packages/evaluation/src/script/**',
      'packages/models-en/src/{data-on-disk,lexicons/lexicon}.ts',
      'packages/summarizer/src/setup/plugin-files.ts',
      'packages/text-normalization/src/wink/{packed,write}-core.ts',
      '**/*.{test,fixture}.ts',
    ],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'Buffer', 'process', 'require', 'setImmediate'],
    },
  },
  {
    // Engines differ in the last bit of these. tools/build/src/math has the ones that do not.
    files: ['packages/*/src/**/*.ts'],
    ignores: ['packages/{evaluation,experiments,formats,workers}/**', '**/*.{test,fixture}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "BinaryExpression[operator='**'][right.value!=2][left.value!=2]",
          message: 'Use Math.pow, which the build makes the same in every engine.',
        },
        {
          selector:
            "MemberExpression[object.name='Math'][property.name=/^(a?(sin|cos|tan)h?|atan2|cbrt|expm1|log10)$/]",
          message: 'This differs between engines. Use Math.exp, log, log1p, log2, pow or sqrt.',
        },
      ],
    },
  },
);
