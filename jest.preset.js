// nx sets it, and the programs that tests start would colour what they print.
delete process.env.FORCE_COLOR;

export default {
  testEnvironment: 'node',
  testEnvironmentOptions: { customExportConditions: ['@sumwright/source', 'node'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript' },
          target: 'es2022',
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  setupFiles: [`${import.meta.dirname}/tools/build/src/math/jest-setup.ts`],
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.nx/'],
  // Inside jest's sandbox every look-up of a global is slow, which numeric loops notice.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 120_000,
};
