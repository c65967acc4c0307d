import { summaryRequest } from '../api/requests.js';
import { checkBody } from './body.js';

test('the check of a long list stops at its first fault', () => {
  let looks = 0;
  const faulty = {};
  Object.defineProperty(faulty, 'text', { get: () => ++looks });
  const body = { documents: new Array(1000).fill(faulty) };
  expect(() => checkBody(summaryRequest, body)).toThrow('documents[0].text: expected string');
  expect(looks).toBeLessThan(10);
});
