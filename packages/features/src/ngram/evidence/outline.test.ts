import { Role, roleOf } from './outline.js';

test.each([
  [['Abstract'], Role.ABSTRACT],
  [['TL;DR'], Role.ABSTRACT],
  [['6. Conclusions and future work'], Role.CONCLUSION],
  [['Summary and outlook'], Role.CONCLUSION],
  [['Decision outcome'], Role.CONCLUSION],
  [['Decision drivers'], Role.OTHER],
  [['Rejected options'], Role.ALTERNATIVES],
  [['Materials and methods', 'Overview'], Role.METHOD],
  [['Storage', '3.1 Results'], Role.RESULTS],
  [['References'], Role.REFERENCES],
  [['Preferences'], Role.OTHER],
  [[], Role.OTHER],
])('the section %j has role %i', (headings, role) => {
  expect(roleOf(headings)).toBe(role);
});
