import preset from './jest.preset.js';

/** The tests that start a real Redis or Chromium. Where one is missing, they fail. */
export default {
  ...preset,
  testMatch: ['<rootDir>/{packages,apps,tools}/*/src/**/*.service.test.ts'],
  testTimeout: 300_000,
};
