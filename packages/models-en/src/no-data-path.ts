import { SumwrightError } from '@sumwright/core';

export function noDataPath(name: string): never {
  const message = `${name} has a path only in a checkout of Sumwright. readShipped('${name}') gives its bytes.`;
  throw new SumwrightError('unsupported-request', message);
}
