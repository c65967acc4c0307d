import preset from './jest.preset.js';

export default {
  ...preset,
  testMatch: ['<rootDir>/{packages,apps,tools}/*/src/**/*.test.ts'],
  // These need Redis or a browser, and have a command of their own.
  testPathIgnorePatterns: ['/node_modules/', '\\.service\\.test\\.ts$'],
};
